#include "games/chests/rules/riddles/riddles.hpp"

#include "games/chests/rules/growth.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/clue_writer.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/looting.hpp"
#include "games/chests/rules/riddles/shop.hpp"
#include "games/chests/rules/riddles/torch.hpp"
#include "games/chests/rules/walking.hpp"

namespace clew::chests {
namespace {

constexpr int32_t last_drop_seconds = 5;
constexpr int32_t most_wrong_with_a_lie = 3;
/// A mark is made this far ahead, where it can be seen, and no nearer than that to another.
constexpr Fixed chalks_reach = 0.6_fx;

void lay_out_level(const Config& config, State& state) {
  Riddles& riddles = *state.riddles;
  riddles.puzzle = make_puzzle(config, state.level, state.ids);
  riddles.search = {};
  for (const Hazard hazard : every<Hazard>) {
    if (has_hazard(config, state.level, hazard)) riddles.met.add(name_of(hazard));
  }
}

void ready_tools(Riddles& riddles, Events& events) {
  if (riddles.has(Ware::wax)) ++riddles.chalk;
  if (riddles.has(Ware::shell)) read_clue(riddles, *riddles.puzzle.whisper, events);
}

void chalk_floor(State& state, Events& events) {
  Riddles& riddles = *state.riddles;
  const Player& player = state.player;
  const Point ahead = player.at + forward(player.heading) * chalks_reach;
  const Point at = is_blocked(state, maze::tile_at(ahead)) ? player.at : ahead;
  const auto is_there = [&](const ChalkMark& mark) { return within(mark.at, at, chalks_reach); };
  if (riddles.chalk == 0 || std::ranges::any_of(riddles.search.marks, is_there)) return;
  riddles.search.marks.push_back({at, player.heading, state.clock});
  events.emplace_back(Chalked{--riddles.chalk});
}

void knock_on(State& state, Tile chest, Events& events) {
  Riddles& riddles = *state.riddles;
  if (!riddles.has(Ware::knocker) || riddles.search.knock) return;
  riddles.search.knock = state.ids[chest];
  events.emplace_back(Knocked{chest.x, chest.y, static_cast<int32_t>(state.ids[chest])});
}

void use_hands(const Config& config, State& state, const sim::Input& input, Events& events) {
  const sim::Buttons pressed = input.buttons.newly(std::exchange(state.riddles->held, input.buttons));
  state.action_held = input.buttons.has(sim::Button::action);
  if (pressed.has(sim::Button::alt)) chalk_floor(state, events);
  if (!pressed.has(sim::Button::use) && !pressed.has(sim::Button::action)) return;
  const std::optional<Tile> chest = chest_in_reach(config, state);
  if (chest && pressed.has(sim::Button::use))
    knock_on(state, *chest, events);
  else if (chest)
    loot_chest(config, state, *chest, events);
}

void bank_and_go_down(const Config& config, State& state, Events& events) {
  Riddles& riddles = *state.riddles;
  const Search& search = riddles.search;
  const int32_t gold = search.hoard + search.coins;
  const bool was_lied_to = std::ranges::any_of(search.clues, [&](const Clue& it) { return is_lie(state.ids, it); });
  riddles.purse += gold;
  events.emplace_back(TreasureBanked{gold, search.doublings, search.wrong, seconds_of_oil(riddles) <= last_drop_seconds,
                                     was_lied_to && search.wrong <= most_wrong_with_a_lie});
  score_level(config, state, gold, events);
  if (state.level == config.tuning.riddles->goal) {
    riddles.fate = Fate::goal;
    return;
  }
  add_oil(config, riddles, config.tuning.riddles->torch.exit_seconds);
  begin_level(config, state, state.level + 1);
  lay_out_level(config, state);
  open_shop(config, state, events);
}

}  // namespace

Puzzle make_puzzle(const Config& config, int32_t level, const Ids& ids) {
  Puzzle puzzle;
  write_clues(config, level, ids, puzzle);
  place_hazards(config, level, ids, puzzle);
  return puzzle;
}

void start_riddles(const Config& config, State& state) {
  state.riddles = Riddles{.chalk = config.tuning.riddles->first_chalk, .tools = config.kit};
  add_oil(config, *state.riddles, config.tuning.riddles->torch.most_seconds);
  lay_out_level(config, state);
  Events none;
  ready_tools(*state.riddles, none);
}

void step_riddles(const Config& config, State& state, const sim::Input& input, Events& events) {
  Riddles& riddles = *state.riddles;
  if (riddles.offer.is_open()) {
    if (const std::optional<int32_t> ware = riddles.offer.take(input)) {
      buy(config, state, static_cast<Ware>(*ware), events);
      ready_tools(riddles, events);
    }
    return;
  }
  ++state.clock;
  if (state.carried > 0) ++state.carried;
  lower_lids(state);
  shift_walls(config, state, events);
  wash_chalk(config, state);
  const bool was_on_exit = is_on_exit(state);
  const Point meant = steer(config, state.player, input);
  wade_or_slide(config, state, meant);
  use_hands(config, state, input, events);
  if (state.fatal) return;
  if (is_on_exit(state) && has_key(state)) return bank_and_go_down(config, state, events);
  if (is_on_exit(state) && !was_on_exit) events.emplace_back(ExitLocked{});
  meet_warden(config, state, events);
  burn_torch(config, riddles, meant != Point{}, events);
}

}  // namespace clew::chests
