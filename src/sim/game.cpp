#include "sim/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/codec.hpp"
#include "core/text.hpp"
#include "sim/race.hpp"

namespace clew::sim {

Value entity(std::string_view kind, Point at) {
  return Value::map({{"kind", kind}, {"x", encode(at.x)}, {"y", encode(at.y)}});
}

Tally contest_tally(BySeat<int32_t> scores, std::optional<Seat> winner) {
  return {std::ranges::max(scores),
          Value::map({{"scores", Value::list({scores[0], scores[1]})}, {"winner", winner ? Value(*winner) : Value()}})};
}

std::optional<Seat> winner_of(const Tally& tally) {
  const Value* winner = tally.details.find("winner");
  const auto* const found =
      std::ranges::find_if(both_seats, [&](Seat seat) { return winner && *winner == Value(seat); });
  return found != both_seats.end() ? std::optional(*found) : std::nullopt;
}

std::optional<BySeat<int32_t>> scores_of(const Tally& tally) {
  const Value* scores = tally.details.find("scores");
  if (scores == nullptr || scores->kind() != Value::Kind::list || scores->as_list().size() != both_seats.size())
    return std::nullopt;
  BySeat<int32_t> each{};
  for (const Seat seat : both_seats) {
    const Value& score = scores->as_list()[seat];
    if (score.kind() == Value::Kind::whole) each[seat] = static_cast<int32_t>(score.as_whole(INT64_MIN, INT64_MAX));
  }
  return each;
}

std::vector<std::string_view> Rulebook::modes_for_two() const {
  std::vector<std::string_view> ids = all_modes(latest());
  ids.erase(ids.begin(), ids.begin() + std::ssize(modes()));
  return ids;
}

Seating Rulebook::seating(std::string_view mode) const {
  if (mode == race_mode) return race == RaceStyle::in_turns ? Seating::in_turns : Seating::together;
  const std::vector<ModeForTwo>& own = revisions.back().modes_for_two;
  const auto found = std::ranges::find(own, mode, &ModeForTwo::id);
  return found != own.end() ? found->seating : Seating::alone;
}

std::vector<std::string_view> Rulebook::all_modes(int32_t number) const {
  std::vector<std::string_view> ids = revision(number).modes;
  for (const ModeForTwo& mode : revision(number).modes_for_two) ids.push_back(mode.id);
  ids.push_back(race_mode);
  return ids;
}

const Revision& Rulebook::revision(int32_t number) const {
  if (number < 1 || number > latest()) {
    throw Error::unknown(
        fmt::format("made with revision {} of the rules, and this Clew has revisions 1 to {}", number, latest()));
  }
  return revisions[number - 1];
}

void Rulebook::require_mode(int32_t number, std::string_view mode) const {
  const std::vector<std::string_view> known = all_modes(number);
  if (std::ranges::find(known, mode) == known.end()) {
    throw Error::unknown(fmt::format("{} has no mode {}; its modes are: {}", id, in_quotes(mode), joined(known)));
  }
}

std::unique_ptr<Game> Rulebook::start(const Setup& setup) const {
  require_mode(setup.revision, setup.mode);
  require(!setup.trial || seating(setup.mode) == Seating::alone, "a trial is for one player");
  if (setup.trial) setup.trial->validate(setup.maze);
  if (!setup.maze.empty()) {
    const int32_t largest = setup.trial ? largest_trial : largest_maze;
    if (largest == 0) throw Error(fmt::format("{} makes its own mazes, and cannot play one from a file", id));
    const size_t width = setup.maze.front().size();
    if (std::max(width, setup.maze.size()) > static_cast<size_t>(largest)) {
      throw Error(fmt::format("the maze is {}x{} blocks; this game takes up to {}x{}", width, setup.maze.size(),
                              largest, largest));
    }
  }
  std::unique_ptr<Game> game;
  if (setup.mode == race_mode) {
    Setup alone = setup;
    alone.mode = revision(setup.revision).modes.front();
    game = std::make_unique<Race>(create_upgraded(std::move(alone)));
  } else {
    game = setup.revision == latest() ? create(setup) : create_upgraded(setup);
  }
  game->seating_ = seating(setup.mode);
  return game;
}

std::unique_ptr<Game> Rulebook::create_upgraded(Setup setup) const {
  for (const Revision& later : std::span(revisions).subspan(setup.revision)) {
    if (later.upgrade != nullptr) later.upgrade(setup);
  }
  return create(setup);
}

}  // namespace clew::sim
