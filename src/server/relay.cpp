#include "server/relay.hpp"

#include <algorithm>
#include <utility>

#include "net/payloads.hpp"
#include "server/limits.hpp"
#include "sim/race.hpp"

namespace clew::server {
namespace {

constexpr size_t stretches_a_piece = 200;
/// A racer's clock stops for a pick or an animation, but the others do not wait for ever.
constexpr int32_t seconds_of_slack = 120;
constexpr int32_t seconds_to_follow = 10;

}  // namespace

Relay::Relay(net::MatchState state, double start, bool is_race)
    : state_(std::move(state)), start_(start), is_race_(is_race), seats_(state_.seats.size(), {.heard = start}) {}

bool Relay::is_over() const {
  return std::ranges::all_of(state_.seats, [](const net::MatchSeat& it) { return it.done || !it.bot.empty(); });
}

net::MatchState Relay::state_for(std::optional<int32_t> seat, double now) const {
  net::MatchState state = state_;
  state.yours = seat;
  state.age = static_cast<int32_t>(std::min(now - start_, double{net::longest_match}) * 1000);
  for (size_t index = 0; index < seats_.size(); ++index)
    state.seats[index].inputs += net::inputs_text(seats_[index].latest);
  return state;
}

void Relay::append(int32_t seat, const sim::InputLog& inputs) {
  Seat& own = seats_[seat];
  own.count += inputs.size();
  own.latest.append(inputs);
  if (own.latest.stretches().size() >= stretches_a_piece)
    state_.seats[seat].inputs += net::inputs_text(std::exchange(own.latest, {})) + " ";
}

bool Relay::add(net::Moves& moves, double now) {
  if (state_.seats[moves.seat].done) return false;
  require(moves.inputs.size() <= largest_moves, "the moves are larger than the limit of 16 KB");
  const sim::InputLog inputs = net::inputs_from(moves.inputs);
  require(moves.from == seats_[moves.seat].count, "the moves do not follow the last");
  require(moves.from + inputs.size() < net::longest_match, "the match is longer than the limit of an hour");
  append(moves.seat, inputs);
  moves.inputs = net::inputs_text(inputs);
  seats_[moves.seat].heard = now;
  state_.seats[moves.seat].done = moves.done;
  return true;
}

std::optional<net::Moves> Relay::end(int32_t seat) {
  if (!state_.seats[seat].bot.empty() || std::exchange(state_.seats[seat].done, true)) return std::nullopt;
  sim::InputLog quit;
  quit.add(sim::Inputs::asking(sim::Request::quit));
  net::Moves moves{
      .match = number(), .seat = seat, .from = seats_[seat].count, .inputs = net::inputs_text(quit), .done = true};
  append(seat, quit);
  return moves;
}

bool Relay::is_overdue(int32_t seat, double now) const {
  const int32_t longest = is_race_ ? sim::race_time / ticks_per_second + seconds_of_slack
                                   : net::longest_match / ticks_per_second - seconds_of_slack;
  const bool is_left_alone = !is_race_ && state_.seats[sim::other_seat(seat)].done &&
                             silence_of(sim::other_seat(seat), now) > seconds_to_follow;
  return is_left_alone || silence_of(seat, now) > net::seconds_to_return || now - start_ > longest ||
         state_.seats[seat].inputs.size() > largest_seat * net::most_players / seats_.size();
}

}  // namespace clew::server
