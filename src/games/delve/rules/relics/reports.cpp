#include "games/delve/rules/relics/reports.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/rules/relics/combinations.hpp"
#include "games/delve/rules/relics/quest.hpp"

namespace clew::delve {
namespace {

Value part_map(const Each<Part>& figures) {
  Value map = Value::map();
  for (const Part part : parts) map.set(name_of(part), figures[index_of(part)]);
  return map;
}

bool all_up_to(int32_t most, std::initializer_list<int32_t> counts) {
  return std::ranges::all_of(counts, [&](int32_t count) { return count >= 0 && count <= most; });
}

bool is_entry(const std::string& id) {
  return std::ranges::count(option_ids, id) > 0 || std::ranges::count(combinations, id, &Combination::id) > 0 ||
         from_name<MonsterLook>(id) || from_name<Incident>(id);
}

void validate_duel(const Bout& bout) {
  const Duel& duel = bout.duel();
  for (const Part part : parts) {
    require(
        all_up_to(full_limb(bout, part), {duel.limbs[index_of(part)]}) && all_up_to(100, {duel.odds[index_of(part)]}),
        "a limb's health or a part's odds are out of range");
  }
  require(std::accumulate(duel.odds.begin(), duel.odds.end(), 0) == 100, "the odds do not add up");
  require(duel.phase >= 1 && duel.phase <= phases_of(*bout.species) && all_up_to(most_focus, {duel.focus}) &&
              all_up_to(most_bleeding, {duel.bleeding}) && all_up_to(most_count, {duel.turn, duel.ward, duel.venom}) &&
              all_up_to(most_stacks, {duel.misses, duel.repeats, duel.roused, duel.leg_hits}),
          "a count of the fight is out of range");
}

}  // namespace

void add_quest_result(const State& state, Value& details) {
  state.quest->met.report(details, state.levels_won == labyrinth_count);
  details.set("hero", name_of(state.hero.build->calling))
      .set("relics", state.hero.build->relics.size())
      .set("limbs_broken", state.quest->limbs_broken);
}

void add_quest_report(const Config& config, const State& state, Value& report) {
  report.set("hero", name_of(state.hero.build->calling))
      .set("relics", encode(state.hero.build->relics))
      .set("region", name_of(region_of(config, state)))
      .set("candle", state.quest->candle)
      .set("dark", state.quest->dark);
}

void add_duel_report(const Config& config, const State& state, Value& report) {
  const Bout bout = bout_of(config, state, *state.fight);
  const Duel& duel = bout.duel();
  report.set("limbs", part_map(duel.limbs))
      .set("odds", part_map(duel.odds))
      .set("guard", encode(duel.guard))
      .set("move", encode(move_of(bout)))
      .set("phase", duel.phase)
      .set("focus", duel.focus)
      .set("bleeding", duel.bleeding)
      .set("venom", duel.venom)
      .set("ward", duel.ward)
      .set("first", hero_goes_first(bout));
}

void validate_quest(const Config& config, const State& state) {
  const bool relics = config.tuning.relics.has_value();
  require(state.quest.has_value() == relics && (!state.fight || state.fight->duel.has_value() == relics),
          "it is of another mode");
  if (!relics) return;
  const Quest& quest = *state.quest;
  const Build& build = *state.hero.build;
  quest.offer.validate(option_ids);
  const auto is_held = [&](int32_t option) { return relic_at(option) && state.hero.has(*relic_at(option)); };
  const auto is_repeated = [&](Relic relic) { return std::ranges::count(build.relics, relic) > 1; };
  require(std::ranges::none_of(quest.offer.options, is_held) && std::ranges::none_of(build.relics, is_repeated),
          "a relic is there twice");
  require(!has_offer(state) || !state.fight, "an offer is open in a fight");
  require(all_up_to(most_count, {quest.candle, quest.dark, quest.limbs_broken}) && all_up_to(most_focus, {build.focus}),
          "a count is out of range");
  require(std::ranges::all_of(quest.met.ids, is_entry), "the notebook has no such entry");
  if (state.fight) validate_duel(bout_of(config, state, *state.fight));
}

}  // namespace clew::delve
