#include "games/delve/rules/choices.hpp"

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/fight.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/rules/relics/incidents.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "sim/input.hpp"

namespace clew::delve {
namespace {

using Choices = std::vector<Choice>;

void offer_strikes(Loadout loadout, Choices& offered) {
  for (const Part attack : parts) {
    for (const Part parry : parts)
      offered.push_back({.act = Act::strike, .strike = {.attack = attack, .parry = parry}});
  }
  if (loadout != Loadout::dual) return;
  for (const Part attack : parts) {
    for (const Part second : parts) {
      if (second > attack) offered.push_back({.act = Act::strike, .strike = {attack, second}});
    }
  }
}

void offer_gear(const Config& config, const Hero& hero, Choices& offered) {
  for (int32_t place = 0; place < std::ssize(hero.pack); ++place) {
    for (const Slot slot : every<Slot>) {
      if (wearing(config, hero, place, slot)) offered.push_back({.act = Act::equip, .place = place, .slot = slot});
    }
  }
  for (const Slot slot : every<Slot>) {
    if (hero.in(slot) && hero.pack.size() < pack_size) offered.push_back({.act = Act::unequip, .slot = slot});
  }
}

void offer_trades(const Config& config, const State& state, Choices& offered) {
  const Hero& hero = state.hero;
  const auto offer_if_paid = [&](const Choice& choice) {
    if (cost_of(config, state, choice) <= hero.gold) offered.push_back(choice);
  };
  for (int32_t place = 0; place < std::ssize(state.wares) && hero.pack.size() < pack_size; ++place) {
    offer_if_paid({.act = Act::buy, .place = place});
  }
  if (hero.potions < most_supplies) offer_if_paid({Act::buy_potion});
  if (hero.rations < most_supplies) offer_if_paid({Act::buy_ration});
  for (int32_t place = 0; place < std::ssize(hero.pack); ++place) offered.push_back({.act = Act::sell, .place = place});
}

void offer_skills(const Bout& bout, Choices& offered) {
  for (int32_t place = 0; place < skills_a_hero; ++place) {
    if (can_use(bout, skill_of(bout.calling, place))) offered.push_back({.act = Act::skill, .place = place});
  }
}

void offer_answers(const Config& config, const State& state, Incident incident, Choices& offered) {
  for (int32_t place = 0; place < answers_an_incident; ++place) {
    if (can_pay(config, state, deal_of(incident, place, state.level)))
      offered.push_back({.act = Act::answer, .place = place});
  }
}

void offer_site(const Config& config, const State& state, Choices& offered) {
  const Site* site = site_at(config, state, state.at());
  if (site == nullptr) {
    if (state.at() == labyrinth_of(config, state).exit) offered.push_back({Act::descend});
    return;
  }
  switch (site->kind) {
    case SiteKind::static_monster:
    case SiteKind::boss: offered.push_back({Act::attack}); break;
    case SiteKind::shrine: offered.push_back({Act::pray}); break;
    case SiteKind::cache: offered.push_back({Act::open}); break;
    case SiteKind::trader: offer_trades(config, state, offered); break;
    case SiteKind::event: offer_answers(config, state, site->incident, offered); break;
  }
}

Choices all_choices(const Config& config, const State& state) {
  const Hero& hero = state.hero;
  Choices offered;
  if (hero.hp == 0 || state.levels_won == state.level) return offered;
  if (has_offer(state)) {
    for (int32_t place = 0; place < std::ssize(state.quest->offer.options); ++place)
      offered.push_back({.act = Act::pick, .place = place});
    return offered;
  }
  const bool can_drink = hero.potions > 0 && hero.hp < as_fighter(config, hero).max_hp;
  if (state.fight) {
    offer_strikes(loadout_of(config, hero), offered);
    if (can_drink) offered.push_back({Act::drink});
    if (state.fight->encounter != Encounter::boss) offered.push_back({Act::flee});
    if (can_wave_off(config, state)) offered.push_back({Act::wave_off});
    if (state.quest) offer_skills(bout_of(config, state, *state.fight), offered);
    return offered;
  }
  if (has_reward_due(config, hero)) {
    for (const Reward reward : every<Reward>) offered.push_back({.act = Act::reward, .reward = reward});
    return offered;
  }
  for (const Direction way : maze::directions) {
    if (labyrinth_of(config, state).leads(state.at(), way)) offered.push_back({Act::move, way});
  }
  if (hero.rations > 0) offered.push_back({Act::rest});
  if (can_drink) offered.push_back({Act::drink});
  offer_site(config, state, offered);
  offer_gear(config, hero, offered);
  return offered;
}

}  // namespace

Choices choices(const Config& config, const State& state) {
  Choices offered = all_choices(config, state);
  std::erase_if(offered, [&](const Choice& it) {
    return !config.vocabulary.has(it.act, it.slot, it.reward, it.strike.attack, it.strike.parry.value_or(Part{}),
                                  it.strike.second_attack.value_or(Part{}));
  });
  return offered;
}

int32_t index_among(const Choices& offered, const Choice& wanted) {
  const auto found = std::ranges::find(offered, wanted);
  return found == offered.end() ? sim::no_choice : static_cast<int32_t>(found - offered.begin());
}

}  // namespace clew::delve
