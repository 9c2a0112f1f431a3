#include "net/match.hpp"

#include <algorithm>
#include <numeric>

#include "bots/limits.hpp"
#include "catalog/game_list.hpp"
#include "core/text.hpp"
#include "net/payloads.hpp"
#include "sim/race.hpp"

namespace clew::net {
namespace {

/// With nothing to send, a seat still says this often that it is there.
constexpr float seconds_between_signs = 2;
/// After a cut, what is owed goes in pieces of this many inputs.
constexpr int32_t most_in_moves = 600;
constexpr size_t most_claims = 4096;

}  // namespace

Match::Match(const MatchState& state, float seconds_between_moves)
    : state_(state),
      setup_(catalog::standard_setup(catalog::game_named(state.game), state.seed,
                                     {.mode = state.mode, .revision = state.revision})),
      age_(static_cast<float>(state.age) / 1000),
      seconds_between_moves_(seconds_between_moves) {
  for (MatchSeat& seat : state_.seats) seat = {typeable(seat.name, longest_name), seat.bot};
}

std::shared_ptr<Match> Match::open(const MatchState& state) {
  const int32_t seats = catalog::game_named(state.game).rules.seats(state.mode);
  const auto is_sound = [](const MatchSeat& it) { return it.bot.empty() || from_name<bots::Skill>(it.bot); };
  const auto is_person = [](const MatchSeat& it) { return it.bot.empty(); };
  require(state.mode != sim::race_mode && std::ranges::all_of(state.seats, is_sound) &&
              std::ranges::any_of(state.seats, is_person) &&
              (seats == 1 ? state.seats.size() <= most_players : std::ssize(state.seats) == seats) &&
              (!state.yours ||
               (*state.yours >= 0 && *state.yours < std::ssize(state.seats) && is_person(state.seats[*state.yours]))),
          "the match's seats are wrong");
  std::shared_ptr<Match> match = seats == 1 ? open_race(state) : open_for_two(state);
  match->catch_up(state);
  return match;
}

void Match::pass(float seconds) {
  age_ += seconds;
  since_moves_ += seconds;
  check_claims();
}

void Match::add_inputs(int32_t seat, int32_t from, const std::string& text) {
  sim::InputLog& inputs = inputs_of(seat);
  const sim::InputLog more = inputs_from(text);
  require(from >= 0 && from <= inputs.size() && from + more.size() <= longest_match + 1, "some inputs are missing");
  if (from + more.size() > inputs.size()) inputs.append(more.part(inputs.size() - from, more.size()));
}

void Match::hear(const Moves& moves) {
  if (moves.match != state_.match) return;
  require(moves.seat >= 0 && moves.seat < seat_count(), "the match has no such seat");
  state_.seats[moves.seat].done |= moves.done;
  // The server has ended a seat that it heard nothing from.
  if (moves.seat == state_.yours) {
    sent_done_ = true;
    return quit_at(moves.from);
  }
  add_inputs(moves.seat, moves.from, moves.inputs);
  their_lead_ = moves.lead;
  if (moves.second > 0 && claims_.size() < most_claims) claims_.push_back({moves.seat, moves.second, moves.hash});
}

void Match::catch_up(const MatchState& state) {
  require(state.seats.size() == state_.seats.size(), "the match's seats are wrong");
  age_ = static_cast<float>(state.age) / 1000;
  for (int32_t seat = 0; seat < seat_count(); ++seat) {
    state_.seats[seat].done = state.seats[seat].done;
    if (seat == state_.yours) {
      sent_ = inputs_from(state.seats[seat].inputs).size();
      sent_done_ = state.seats[seat].done;
      if (sent_done_ && inputs_of(seat).size() >= sent_) quit_at(sent_ - 1);
    }
    add_inputs(seat, 0, state.seats[seat].inputs);
  }
}

void Match::give_up() {
  if (state_.yours) quit_at(inputs_of(*state_.yours).size());
}

void Match::quit_at(int32_t place) {
  if (!state_.yours || !is_playing()) return;
  sim::InputLog& inputs = inputs_of(*state_.yours);
  inputs = inputs.part(0, std::clamp(place, 0, inputs.size()));
  inputs.add(sim::Inputs::asking(sim::Request::quit));
  left_ = true;
  after_quit(inputs.size() - 1);
}

void Match::check_claims() {
  std::erase_if(claims_, [&](const Claim& claim) {
    const std::vector<uint32_t>& hashes = run(claim.seat).hashes();
    if (claim.second > std::ssize(hashes)) return false;
    out_of_step_ |= hashes[claim.second - 1] != claim.hash;
    return true;
  });
}

std::optional<Moves> Match::take_moves() {
  if (!state_.yours || sent_done_) return std::nullopt;
  const int32_t seat = *state_.yours;
  const sim::InputLog& inputs = inputs_of(seat);
  const int32_t end = std::min(inputs.size(), sent_ + most_in_moves);
  const bool is_due =
      end > sent_ ? since_moves_ >= seconds_between_moves_ : attended_ && since_moves_ >= seconds_between_signs;
  if (!is_due && is_playing() && end == inputs.size()) return std::nullopt;
  since_moves_ = 0;
  attended_ = false;
  sent_done_ = !is_playing() && end == inputs.size();
  const std::vector<uint32_t>& hashes = run(seat).hashes();
  const int32_t from = std::exchange(sent_, end);
  return Moves{.match = state_.match,
               .seat = seat,
               .from = from,
               .inputs = inputs_text(inputs.part(from, end)),
               .done = sent_done_,
               .second = static_cast<int32_t>(hashes.size()),
               .hash = hashes.empty() ? 0 : hashes.back(),
               .lead = lead()};
}

std::vector<int32_t> standings(const Match& match) {
  std::vector<sim::Result> results;
  for (int32_t seat = 0; seat < match.seat_count(); ++seat) {
    const sim::Game& game = match.run(seat).game();
    results.push_back({game.outcome().value_or(sim::Outcome::quit), game.tick(), 0, game.tally()});
  }
  std::vector<int32_t> seats(results.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::stable_sort(
      seats, [&](int32_t one, int32_t other) { return std::is_lt(sim::compare_racers(results[one], results[other])); });
  return seats;
}

}  // namespace clew::net
