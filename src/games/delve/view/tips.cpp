#include "games/delve/view/tips.hpp"

#include <algorithm>

#include "games/delve/rules/hero.hpp"
#include "games/delve/view/relics/limb_labels.hpp"

namespace clew::delve {
namespace {

constexpr float lesson_seconds = 60;
constexpr float mention_seconds = 6.5F;
constexpr float refusal_seconds = 3;
constexpr int refusals_explained = 3;

std::string phrase_of_tip(std::string_view name) { return std::string("delve.prompts.").append(name); }

}  // namespace

void Tips::teach(const std::string& name) {
  const std::string by_touch = phrase_of_tip(name + "_by_touch");
  latest_ = context_.is_touched() && context_.stage.text.find(by_touch) != nullptr ? by_touch : phrase_of_tip(name);
  prompts_.offer(latest_, INT32_MAX, lesson_seconds);
}

void Tips::mention(const std::string& name) {
  if (!prompts_.idle()) return;
  latest_ = phrase_of_tip(name);
  prompts_.offer(latest_, 1, mention_seconds);
}

void Tips::observe(const Event& event) {
  if (std::holds_alternative<Stepped>(event)) {
    for (const char* name : {"walk", "walk_by_touch"}) prompts_.retire(phrase_of_tip(name));
  }
  if (std::holds_alternative<FightStarted>(event)) was_parried_ = false;
  const auto* turn = std::get_if<FightTurn>(&event);
  if (turn == nullptr) return;
  has_struck_ = true;
  was_parried_ =
      std::ranges::any_of(turn->blows, [](const Blow& it) { return it.by_hero && it.parried > 0 && it.damage > 0; });
  withdraw();
  for (const char* name : {"attack", "read", "parry", "limb", "odds", "strike", "strike_by_touch"})
    prompts_.retire(phrase_of_tip(name));
}

void Tips::advise_on_map(bool refused) {
  const State& state = context_.state;
  if (state.turns == 0 && prompts_.idle()) teach("walk");
  if (refused) {
    latest_ = phrase_of_tip("no_way");
    prompts_.warn(latest_, refusals_explained, refusal_seconds);
  }
  if (state.quest) {
    if (state.quest->knows_the_way) mention("draught");
    if (state.turns > 0) mention(state.quest->candle > 0 ? "candle" : "dark");
    if (state.kills > 0) mention("relic_lairs");
    if (!state.hero.build->relics.empty()) mention("relics");
  } else if (state.kills > 0) {
    mention("lairs");
  }
  if (2 * state.hero.hp < as_fighter(context_.config, state.hero).max_hp && state.hero.rations > 0) mention("rest");
}

void Tips::advise_in_duel(const Bout& bout) {
  const Duel& duel = bout.duel();
  if (can_interrupt(bout)) mention("interrupt");
  if (duel.focus > 1) mention("skills");
  if (duel.focus == 0) mention("focus");
  if (limbs_broken(duel) > 0) mention("broken");
  if (std::ranges::max(duel.odds) == 100 && !duel.uses(Technique::read)) mention("certain");
  if (duel.phase > 1) mention("phase");
  if (duel.ward > 0) mention("ward");
  if (duel.bleeding > 0) mention("bleeding");
}

void Tips::advise_in_fight(const Fight& fight, const FightControls& controls) {
  if (!has_struck_) {
    // The first turn is taught a pick at a time.
    const std::optional<bool> on_hero = controls.wanted_side();
    if (!on_hero) return teach("strike");
    if (fight.duel) return teach(*on_hero ? "odds" : "limb");
    return teach(!*on_hero ? "attack" : fight.stance ? "read" : "parry");
  }
  if (is_failing(context_) && context_.state.hero.potions > 0) mention("potion");
  if (fight.hero_wounds.poised) mention("counter");
  if (context_.offers({Act::wave_off})) mention("wave_off");
  if (fight.duel) return advise_in_duel(bout_of(context_.config, context_.state, fight));
  if (was_parried_) mention("parried");
  if (fight.stance && has_learnt(context_, fight)) mention("learnt");
  if (fight.stance) mention("stance");
}

}  // namespace clew::delve
