#include "games/guard/rules/siege/siege.hpp"

#include "games/guard/rules/days.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/siege/gifts.hpp"
#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/siege/routs.hpp"
#include "games/guard/rules/siege/works.hpp"

namespace clew::guard::siege {
namespace {

constexpr int32_t midas_voices = 6;
constexpr int32_t voices_through_wax = 4;

void lay_pits(Turn& turn) {
  for (const Tile pit : turn.siege->pits) {
    if (std::ranges::count(turn.day.traps, pit, &Trap::tile) == 0) turn.day.traps.push_back({.tile = pit});
  }
}

void note(Turn& turn, Feat feat, bool done) {
  if (done && turn.siege->met.add(name_of(feat))) turn.events.emplace_back(FeatDone{feat});
}

void offer_gifts(const Config& config, State& state, Events& events) {
  Siege& siege = *state.siege;
  std::vector<int32_t> weights(every<Gift>.size(), 1);
  for (const Gift gift : siege.gifts) weights[index_of(gift)] = 0;
  Random random = Random::stream(config.seed, "gifts", state.level);
  events.emplace_back(siege.offer.open(names_of<Gift>, weights, random));
  siege.phase = Phase::gift;
}

void wake(State& state, Events& events) {
  state.siege->tonight.clear();
  state.siege->phase = Phase::day;
  events.emplace_back(DayBegan{state.level});
}

}  // namespace

void prepare_day(Turn& turn) {
  Siege& siege = *turn.siege;
  siege.processions = draw_processions(turn.config, turn.level);
  siege.routs.clear();
  siege.roar_rout = siege.encore_left = siege.geese_rest = siege.most_kneeling = 0;
  lay_pits(turn);
  for (const Tile vine : siege.vines) turn.day.crops[index_of(Fruit::grapes)].lying.push_back(bunch_of(vine));
}

void tend_day(Turn& turn) {
  Siege& siege = *turn.siege;
  let_narcissus_pose(turn);
  spread_panic(turn);
  use_gifts(turn);
  if (turn.day.clock % turn.tuning.siege->pit_every_ticks == 0) lay_pits(turn);
  siege.most_kneeling = std::max(siege.most_kneeling, count_kneeling(turn.day));
  if (turn.day.clock % ticks_per_second != 0) return;
  note(turn, Feat::rout, siege.best_rout >= 20);
  note(turn, Feat::stampede, siege.best_rout >= 50);
  note(turn, Feat::exodus, siege.best_rout >= 80);
}

void note_dusk(Turn& turn) {
  const Siege& siege = *turn.siege;
  const auto steps = [&](const Procession& it) { return std::ssize(route_of(turn.maze, it)); };
  const auto shares_a_door = [&](const Procession& it) {
    return it.leader == Leader::surveyor || it.strays || door_of(turn.maze, it) == door_of(turn.maze, {});
  };
  const bool late = turn.level >= 2 * days_per_suitor;
  note(turn, Feat::silence, turn.level >= days_per_suitor && turn.day.ledger.praise == 0);
  note(turn, Feat::whisker, refusal_ticks(turn.day) <= seconds(1));
  note(turn, Feat::full_house, siege.most_kneeling == spot_count);
  note(turn, Feat::long_way, steps(std::ranges::min(siege.processions, {}, steps)) >= 60);
  note(turn, Feat::one_door, late && std::ranges::all_of(siege.processions, shares_a_door));
  note(turn, Feat::hush, late && std::ssize(siege.routs) <= 10);
  note(turn, Feat::mime, std::ranges::none_of(siege.routs, &Rout::roared));
  note(turn, Feat::last_page, turn.level == siege_days && turn.day.ledger.praise == 0);
}

void spend_night(const Config& config, State& state, const sim::Input& input, Events& events) {
  Siege& siege = *state.siege;
  if (const std::optional<int32_t> option = siege.offer.take(input)) {
    siege.gifts.push_back(every<Gift>[*option]);
    siege.met.add(names_of<Gift>[*option]);
    events.emplace_back(sim::Picked{std::string(names_of<Gift>[*option])});
    return wake(state, events);
  }
  if (siege.phase != Phase::plan || input.choice < sleep_choice) return;
  if (input.choice == sleep_choice) return config.trial ? wake(state, events) : offer_gifts(config, state, events);
  const std::vector<Tile> tiles = workable(*config.tuning.siege, siege);
  if (input.choice > std::ssize(tiles)) return;
  const Tile tile = tiles[input.choice - 1];
  events.emplace_back(Worked{std::string(name_of(job_at(siege, tile).value_or(Job::open))), tile.x, tile.y});
  work(siege, tile);
  dawn(config, state);
}

int32_t voices_heard(const Siege& siege, const Day& day) {
  int32_t voices = 0;
  for (const Admirer& admirer : day.admirers) {
    if (admirer.doing == Doing::kneeling) voices += siege.is(*admirer.march, Leader::midas) ? midas_voices : 1;
  }
  return siege.has(Gift::wax) ? std::min(voices, voices_through_wax) : voices;
}

}  // namespace clew::guard::siege
