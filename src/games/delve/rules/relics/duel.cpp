#include "games/delve/rules/relics/duel.hpp"

#include <algorithm>
#include <numeric>

#include "games/delve/rules/fight.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "games/delve/rules/relics/round.hpp"

namespace clew::delve {
namespace {

constexpr int32_t points_a_limb = 10;
constexpr int32_t odds_step = 5;
constexpr int32_t even_odds = 25;

void draw_stance(Bout& bout, Random& mind) {
  std::vector<int32_t> weights(bout.species->stances.size());
  for (int32_t stance = 0; stance < std::ssize(weights); ++stance)
    weights[stance] = !can_take(bout, stance) ? 0 : stance == bout.fight.stance ? 1 : 3;
  const bool has_moves = std::ranges::any_of(weights, [](int32_t weight) { return weight > 0; });
  bout.fight.stance = has_moves ? std::optional(mind.weighted(weights)) : std::nullopt;
}

/// The stance's own part has the move's odds, and the others share the rest by the species' habits, in steps of five.
Each<Part> odds_of_stance(const Bout& bout) {
  Each<Part> liking = damped_weights(*bout.species, &BodyPart::attack, bout.fight.attacks);
  Part favoured = parts[std::ranges::max_element(liking) - liking.begin()];
  int32_t left = 100;
  if (const std::optional<Move> move = move_of(bout)) {
    favoured = bout.species->stances[*bout.fight.stance].strikes;
    liking[index_of(favoured)] = 0;
    const int32_t truer = bout.duel().is_broken(Part::head) ? bout.figures().broken_head.value : 0;
    left -= std::clamp(move->odds + truer - bout.figures().shiftiness, even_odds, 100);
  }
  const int32_t total = std::accumulate(liking.begin(), liking.end(), 0);
  Each<Part> odds{};
  int32_t liked = 0;
  int32_t given = 0;
  for (const Part part : parts) {
    liked += liking[index_of(part)];
    odds[index_of(part)] = (left * liked / total + odds_step / 2) / odds_step * odds_step - given;
    given += odds[index_of(part)];
  }
  odds[index_of(favoured)] += 100 - given;
  return odds;
}

bool is_certain(const Bout& bout) {
  const Duel& duel = bout.duel();
  return duel.misses >= (bout.has(Relic::cracked_lens) ? 1 : 2) || (duel.turn == 0 && bout.has(Relic::owl_feather));
}

/// All that the monster will do is drawn here, before the player picks.
void prepare_turn(Bout& bout, Random& mind) {
  Duel& duel = bout.duel();
  draw_stance(bout, mind);
  duel.odds = odds_of_stance(bout);
  duel.target = parts[mind.weighted(duel.odds)];
  if (is_certain(bout)) {
    duel.misses = 0;
    duel.odds = {};
    duel.odds[index_of(duel.target)] = 100;
  }
  const auto favoured =
      bout.fight.stance ? std::optional(bout.species->stances[*bout.fight.stance].guards) : std::nullopt;
  const Part guard = draw_part(damped_weights(*bout.species, &BodyPart::parry, bout.fight.parries), favoured,
                               bout.tuning->fight.stance_pull, bout.fight.parries, mind);
  duel.guard = duel.is_broken(Part::arms) ? std::nullopt : std::optional(guard);
}

void make_limbs_whole(Bout& bout) {
  for (const Part limb : parts) bout.duel().limbs[index_of(limb)] = full_limb(bout, limb);
}

/// Its phases share its health evenly.
void enter_due_phase(Bout& bout, Events& events) {
  const int32_t lost = bout.monster.max_hp - bout.fight.hp;
  const int32_t due = 1 + lost * phases_of(*bout.species) / bout.monster.max_hp;
  Duel& duel = bout.duel();
  if (due <= duel.phase) return;
  duel.phase = due;
  duel.bleeding /= 2;
  make_limbs_whole(bout);
  events.emplace_back(PhaseBegan{due});
}

void keep(const Config& config, State& state, const Bout& bout, const Account& account, Events& events) {
  for (const Event& event : account.events) {
    events.push_back(event);
    if (!std::holds_alternative<LimbBroken>(event)) continue;
    add(state.quest->limbs_broken, 1);
    if (state.quest->dark == 0) add(state.score, points_a_limb);
  }
  Build& build = *state.hero.build;
  std::erase_if(build.relics, [&](Relic relic) { return !bout.has(relic); });
  build.focus = bout.duel().focus;
  state.hero.hp = bout.hp;
  state.fight = bout.fight;
  if (bout.escaped) {
    events.emplace_back(Fled{true});
    state.fight.reset();
  } else if (bout.fight.hp == 0) {
    win_fight(config, state, events);
  }
}

FightTurn turn_of(const Config& config, const State& state, const Strike& strike, const std::vector<Blow>& blows) {
  const Duel& duel = *state.fight->duel;
  FightTurn turn{.loadout = loadout_of(config, state.hero),
                 .attacks = {strike.attack},
                 .parry = strike.parry,
                 .monster_attack = duel.target,
                 .monster_parry = duel.guard,
                 .blows = blows};
  if (strike.second_attack) turn.attacks.push_back(*strike.second_attack);
  if (const Stance* stance = stance_of(config, *state.fight)) turn.foretold = stance->strikes;
  for (const Blow& blow : blows) (blow.by_hero ? turn.dealt : turn.taken) += blow.damage;
  return turn;
}

}  // namespace

void begin_duel(const Config& config, State& state, Events& events) {
  state.fight->duel.emplace();
  Bout bout = bout_of(config, state, *state.fight);
  Duel& duel = bout.duel();
  make_limbs_whole(bout);
  duel.focus =
      std::min(bout.figures().focus + (bout.has(Relic::prayer_beads) ? state.hero.build->focus : 0), most_focus);
  duel.spared = bout.fight.encounter == Encounter::ambush && bout.dark == 0 &&
                bout.hp >= scaled(bout.hero.max_hp, bout.figures().healthy);
  Account account;
  Round(bout, &account).open();
  prepare_turn(bout, state.monster_mind);
  state.quest->met.add(name_of(bout.species->look));
  keep(config, state, bout, account, events);
}

void duel_turn(const Config& config, State& state, const std::optional<Strike>& strike, Events& events) {
  Bout bout = bout_of(config, state, *state.fight);
  const Part target = bout.duel().target;
  note_sighting(state.bestiary, bout.fight, {target, bout.fight.parries.part});
  const bool dodges = state.luck.chance(dodge_chance(config.tuning.fight, bout.monster, bout.hero), 100);
  Account account;
  Round(bout, &account).play(strike, dodges);
  if (strike)
    events.emplace_back(turn_of(config, state, *strike, account.blows));
  else if (!account.blows.empty())
    events.emplace_back(FreeBlow{account.blows.front()});
  if (bout.goes_on()) {
    bout.fight.attacks = {target, 1};
    enter_due_phase(bout, account.events);
    prepare_turn(bout, state.monster_mind);
  }
  keep(config, state, bout, account, events);
}

void use_skill(const Config& config, State& state, int32_t place, Events& events) {
  Bout bout = bout_of(config, state, *state.fight);
  Account account;
  Round(bout, &account).use(skill_of(bout.calling, place));
  keep(config, state, bout, account, events);
}

}  // namespace clew::delve
