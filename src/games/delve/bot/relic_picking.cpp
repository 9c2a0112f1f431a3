#include "games/delve/bot/relic_picking.hpp"

#include <algorithm>

#include "games/delve/rules/relics/incidents.hpp"
#include "games/delve/rules/relics/quest.hpp"

namespace clew::delve {
namespace {

/// What a relic feeds on, or makes more of.
CLEW_ENUM(Theme, parries, focus, breaks, bleeding, blows, health, walking)

struct Opinion {
  Theme theme;
  /// To each hero, with no other relic.
  Each<Calling> worth;
};

Opinion opinion_of(Relic relic) {
  using enum Theme;
  switch (relic) {
    case Relic::cracked_lens: return {parries, {56, 44, 56}};
    case Relic::owl_feather: return {parries, {58, 46, 58}};
    case Relic::thorn_ring: return {parries, {56, 42, 54}};
    case Relic::iron_bell: return {parries, {52, 48, 58}};
    case Relic::duelling_glove: return {parries, {42, 52, 62}};
    case Relic::loaded_die: return {focus, {52, 38, 54}};
    case Relic::shadow_cloak: return {parries, {52, 44, 52}};
    case Relic::prayer_beads: return {focus, {52, 46, 56}};
    case Relic::hair_shirt: return {focus, {50, 60, 54}};
    case Relic::first_coin: return {focus, {56, 56, 56}};
    case Relic::spark_stone: return {focus, {52, 50, 50}};
    case Relic::still_water: return {focus, {48, 46, 54}};
    case Relic::caltrops: return {blows, {48, 56, 46}};
    case Relic::bone_saw: return {breaks, {54, 56, 50}};
    case Relic::wishbone: return {breaks, {52, 56, 54}};
    case Relic::trophy_hook: return {breaks, {50, 56, 54}};
    case Relic::poppy: return {breaks, {54, 56, 56}};
    case Relic::splinter: return {breaks, {48, 52, 50}};
    case Relic::crowbar: return {breaks, {50, 50, 50}};
    case Relic::thunder_egg: return {breaks, {56, 56, 56}};
    case Relic::fish_hook: return {bleeding, {54, 50, 54}};
    case Relic::leech_jar: return {bleeding, {48, 58, 48}};
    case Relic::salt: return {bleeding, {48, 56, 48}};
    case Relic::red_moon: return {bleeding, {44, 58, 44}};
    case Relic::weathervane: return {blows, {50, 58, 50}};
    case Relic::woodpecker: return {blows, {54, 42, 52}};
    case Relic::black_hood: return {blows, {54, 54, 52}};
    case Relic::hares_foot: return {blows, {52, 52, 52}};
    case Relic::phoenix_feather: return {health, {58, 58, 58}};
    case Relic::hip_flask: return {health, {44, 46, 44}};
    case Relic::snake_stone: return {health, {58, 56, 54}};
    case Relic::war_paint: return {health, {54, 57, 54}};
    case Relic::felt_soles: return {walking, {50, 50, 50}};
    case Relic::beeswax: return {walking, {48, 48, 48}};
    case Relic::map_scrap:
    case Relic::tallow: return {walking, {52, 52, 52}};
  }
  return {};
}

/// Its worth to this hero, with what it adds to the relics already held, and what the run needs now.
int32_t worth_of(Relic relic, const Percept& percept) {
  constexpr int32_t kinship = 4;
  constexpr int32_t a_labyrinth_to_walk = 8;
  const Opinion opinion = opinion_of(relic);
  const Build& build = *percept.hero.build;
  int32_t worth = opinion.worth[index_of(build.calling)];
  for (const Relic held : build.relics) worth += opinion_of(held).theme == opinion.theme ? kinship : 0;
  if (opinion.theme == Theme::walking) worth += a_labyrinth_to_walk * (2 - percept.level);
  if (opinion.theme == Theme::health) worth += (70 - percept.health_percent()) / 4;
  if (relic == Relic::hip_flask) worth += 3 * percept.hero.potions;
  if (relic == Relic::hares_foot) worth += 2 * (4 + 4 * percept.level - percept.fighter.agility);
  return worth;
}

/// In percent of full health.
int32_t worth_of(const Deal& deal, const Percept& percept) {
  constexpr int32_t relic = 55;
  constexpr int32_t least_health = 30;
  constexpr int32_t short_candle = 20;
  const int32_t health = percept.health_percent();
  if (deal.health < 0 && health + deal.health < least_health) return -1;
  int32_t worth = std::min(deal.health, 100 - health) + (deal.gold / 2 + deal.experience) / percept.level;
  worth += deal.candle * (*percept.candle + std::min(deal.candle, 0) < short_candle ? 4 : 1);
  worth += 35 * deal.potions + 20 * deal.rations + (deal.reward ? 40 : 0) + (deal.item ? 35 : 0) + (deal.map ? 30 : 0);
  return worth + (deal.offers_relics ? relic : 0) - (deal.takes_oldest_relic ? relic : 0);
}

}  // namespace

Choice choose_option(const Tactics& tactics, const Percept& percept, Random& whim) {
  const bool of_heroes = !relic_at(percept.options.front());
  if (of_heroes && tactics.calling) return percept.choices[index_of(*tactics.calling)];
  if (of_heroes || !tactics.weighs_gear) return whim.pick(percept.choices);
  return *std::ranges::max_element(percept.choices, {}, [&](const Choice& choice) {
    return worth_of(*relic_at(percept.options[choice.place]), percept);
  });
}

std::optional<Choice> choose_answer(const Tactics& tactics, const Percept& percept, Random& whim) {
  std::vector<Choice> answers = percept.choices;
  std::erase_if(answers, [](const Choice& choice) { return choice.act != Act::answer; });
  if (answers.empty()) return std::nullopt;
  if (!tactics.weighs_gear) return whim.pick(answers);
  const auto worth = [&](const Choice& choice) {
    return worth_of(deal_of(percept.places.front().site->incident, choice.place, percept.level), percept);
  };
  const Choice best = *std::ranges::max_element(answers, {}, worth);
  return worth(best) > 0 || tactics.has_errand(SiteKind::event) ? std::optional(best) : std::nullopt;
}

}  // namespace clew::delve
