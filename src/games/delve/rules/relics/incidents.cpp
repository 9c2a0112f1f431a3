#include "games/delve/rules/relics/incidents.hpp"

#include <utility>

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/quest.hpp"

namespace clew::delve {
namespace {

std::array<Deal, answers_an_incident> deals_of(Incident incident) {
  switch (incident) {
    case Incident::well: return {{{.health = -15, .item = true}, {.health = 40, .gold = -10}}};
    case Incident::chandler: return {{{.gold = -15, .candle = 14}, {.gold = 50, .candle = -8}}};
    case Incident::altar:
      return {{{.health = -35, .offers_relics = true}, {.potions = -1, .reward = Reward::strength}}};
    case Incident::anvil:
      return {{{.candle = -6, .reward = Reward::strength}, {.candle = -4, .reward = Reward::armor}}};
    case Incident::prisoner: return {{{.rations = -1, .map = true}, {.gold = 50, .potions = -1, .experience = 20}}};
    case Incident::mirror:
      return {{{.health = 25, .takes_oldest_relic = true, .offers_relics = true},
               {.health = -10, .reward = Reward::agility}}};
    case Incident::mushrooms: return {{{.health = 25}, {.health = -15, .reward = Reward::health}}};
    case Incident::ghost: return {{{.gold = -45, .offers_relics = true}, {.health = -20, .gold = 50}}};
    case Incident::tome: return {{{.candle = -6, .experience = 35}, {.candle = 10}}};
    case Incident::delver: return {{{.candle = -4, .item = true}, {.potions = 1, .rations = 1}}};
    case Incident::fountain: return {{{.health = 60, .candle = -4}, {.potions = 1}}};
    case Incident::moths: return {{{.candle = -14, .offers_relics = true}, {.health = -10, .gold = 30}}};
  }
  return {};
}

}  // namespace

Deal deal_of(Incident incident, int32_t answer, int32_t level) {
  Deal deal = deals_of(incident)[answer];
  deal.gold *= level;
  deal.experience *= level;
  return deal;
}

bool can_pay(const Config& config, const State& state, const Deal& deal) {
  const Hero& hero = state.hero;
  return hero.hp + scaled(as_fighter(config, hero).max_hp, deal.health) > 0 && hero.gold + deal.gold >= 0 &&
         (deal.candle >= 0 || state.quest->candle + deal.candle > 0) && hero.potions + deal.potions >= 0 &&
         hero.rations + deal.rations >= 0 && !(deal.takes_oldest_relic && hero.build->relics.empty());
}

void give_answer(const Config& config, State& state, int32_t answer, Events& events) {
  const Incident incident = site_at(config, state, state.at())->incident;
  const Deal deal = deal_of(incident, answer, state.level);
  Hero& hero = state.hero;
  spend_site(config, state);
  state.quest->met.add(name_of(incident));
  events.emplace_back(Answered{incident, answer});
  heal(config, hero, deal.health);
  add(hero.gold, deal.gold);
  add_wax(state, deal.candle);
  add(hero.potions, deal.potions, most_supplies);
  add(hero.rations, deal.rations, most_supplies);
  add(hero.experience, deal.experience);
  if (deal.reward) add(hero.rewards[index_of(*deal.reward)], 1, top_rank);
  if (deal.item) find_item(config, state, Rarity::rare, false, events);
  if (deal.map) ink_whole_map(config, state);
  if (deal.offers_relics) offer_relics(config, state, events);
  // After the offer is drawn, so that it is not offered back.
  if (deal.takes_oldest_relic) hero.build->relics.erase(hero.build->relics.begin());
}

void place_incidents(Seed seed, int32_t level, Labyrinth& labyrinth) {
  auto deck = every<Incident>;
  Random::stream(seed, "incidents").shuffle(deck);
  size_t dealt = deck.size() / labyrinth_count * (level - 1);
  bool has_shrine = false;
  for (Site& site : labyrinth.sites) {
    const bool spare_shrine = site.kind == SiteKind::shrine && std::exchange(has_shrine, true);
    if (site.kind != SiteKind::cache && !spare_shrine) continue;
    site.kind = SiteKind::event;
    site.incident = deck[dealt++ % deck.size()];
  }
}

}  // namespace clew::delve
