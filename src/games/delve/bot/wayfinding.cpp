#include "games/delve/bot/wayfinding.hpp"

namespace clew::delve {
namespace {

constexpr int32_t shrine_health = 60;
constexpr int32_t potion_health = 35;
constexpr int32_t kept_potions = 1;
constexpr int32_t health_a_modifier = 5;
constexpr int32_t long_candle = 25;
/// A bot that paces does so while ambushes pay this much, or in Relics for this many steps of its candle.
constexpr int32_t least_pacing_pay = 20;
constexpr int32_t least_pacing_candle = 20;

std::optional<Choice> cure(const Percept& percept, int32_t rest_below, int32_t drink_below) {
  if (percept.health_percent() < rest_below && percept.offers({Act::rest})) return Choice{Act::rest};
  if (percept.health_percent() < drink_below && percept.offers({Act::drink})) return Choice{Act::drink};
  return std::nullopt;
}

/// The length of the way to the exit through `place`, if the unseen part of it winds as much as is usual.
int32_t guessed_way(const Tactics& tactics, const Percept& percept, const Place& place) {
  // A monster's chamber is a dead end, and so leads nowhere.
  const bool blind = std::ranges::find(percept.lairs, place.at) != percept.lairs.end();
  const int32_t winding = tactics.skill == bots::Skill::novice ? 1 : 2;
  return place.moves + winding * manhattan(place.at, percept.exit) / stride + (blind ? 1000 : 0);
}

/// The most moves that it goes out of its way now. In Relics that is what the candle can spare. Until the map shows the
/// way to the stairs, the regular player goes by a glance at the candle, and the expert by the depth that is left.
int32_t detour_of(const Tactics& tactics, const Percept& percept) {
  if (!percept.candle || tactics.skill == bots::Skill::novice || tactics.detour == any_detour) return tactics.detour;
  const auto spare = [&](int32_t way) { return (*percept.candle - way) / 2; };
  const int32_t most = 3 * tactics.detour;
  if (const auto exit = std::ranges::find(percept.places, percept.exit, &Place::at); exit != percept.places.end())
    return std::clamp(spare(exit->moves), 1, most);
  if (tactics.skill == bots::Skill::regular) return *percept.candle > long_candle ? 2 * tactics.detour : tactics.detour;
  return std::clamp(spare(percept.depth_left), tactics.detour, most);
}

/// In Relics the expert spends spare potions on staying too healthy to die in an ambush.
int32_t drinking_health(const Tuning& tuning, const Tactics& tactics, const Percept& percept) {
  const bool stays_safe = tuning.relics && tactics.skill >= bots::Skill::expert && percept.hero.potions > kept_potions;
  return stays_safe ? tuning.relics->healthy.value : potion_health;
}

bool paces_now(const Tactics& tactics, const Percept& percept) {
  return tactics.paces && (percept.candle ? *percept.candle > least_pacing_candle : percept.pay >= least_pacing_pay);
}

}  // namespace

bool Wayfinder::wants(const Tactics& tactics, const Percept& percept, const Site& site) const {
  switch (site.kind) {
    case SiteKind::static_monster:
      return tactics.has_errand(site.kind) ||
             percept.health_percent() >=
                 tactics.lair_health + health_a_modifier * static_cast<int32_t>(index_of(site.modifier));
    case SiteKind::shrine: return percept.health_percent() < shrine_health;
    case SiteKind::cache: return true;
    case SiteKind::event: return std::ranges::count(seen_, site.incident) == 0;
    case SiteKind::trader: return tactics.trades && traded_in_ != percept.level && percept.hero.pack.size() > 2;
    default: return false;
  }
}

const Place& Wayfinder::destination(const Tactics& tactics, const Percept& percept) const {
  const std::vector<Place>& places = percept.places;
  const int32_t detour = detour_of(tactics, percept);
  for (const Place& place : places) {
    if (place.site && (place.moves <= detour || tactics.has_errand(place.site->kind)) &&
        wants(tactics, percept, *place.site))
      return place;
  }
  const auto unseen = std::ranges::find_if(places, &Place::unseen);
  if (!tactics.errands.empty() && unseen != places.end()) return *unseen;
  if (const auto exit = std::ranges::find(places, percept.exit, &Place::at); exit != places.end()) return *exit;
  return *std::ranges::min_element(
      places, {}, [&](const Place& place) { return place.unseen ? guessed_way(tactics, percept, place) : INT32_MAX; });
}

Choice Wayfinder::choose(const Tuning& tuning, const Tactics& tactics, const Percept& percept) {
  const Place& here = percept.places.front();
  if (here.site && here.site->kind == SiteKind::trader) traded_in_ = percept.level;
  if (here.site && here.site->kind == SiteKind::event) seen_.push_back(here.site->incident);
  const Place& goal = destination(tactics, percept);
  if (here.at == percept.exit && (tactics.errands.empty() || goal.moves == 0)) {
    if (percept.offers({Act::descend})) return {Act::descend};
    return cure(percept, tactics.boss_health, std::min(tactics.boss_health, 105 - tuning.hero.potion_heals))
        .value_or(Choice{Act::attack});
  }
  const bool to_shrine = goal.site && goal.site->kind == SiteKind::shrine;
  if (const auto choice =
          cure(percept, to_shrine ? 0 : 100 - tuning.hero.rest_heals, drinking_health(tuning, tactics, percept)))
    return *choice;
  if (paces_now(tactics, percept)) return {Act::move, percept.places[1].first_step};
  if (goal.moves > 0) return {Act::move, goal.first_step};
  return {to_shrine ? Act::pray : percept.offers({Act::open}) ? Act::open : Act::attack};
}

}  // namespace clew::delve
