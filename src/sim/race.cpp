#include "sim/race.hpp"

#include <tuple>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace clew::sim {
namespace {

void stop_at_time(Game& racer) {
  if (racer.tick() >= race_time) racer.step(Inputs::asking(Request::quit));
}

}  // namespace

std::strong_ordering compare_racers(const Result& one, const Result& other) {
  const auto standing = [](const Result& it) {
    return std::tuple(it.tally.score, it.tally.tie_breaks, it.outcome == Outcome::won ? -it.ticks : INT32_MIN);
  };
  const auto has_nothing = [](const Result& it) { return it.tally.score == 0 && it.outcome != Outcome::won; };
  if (has_nothing(one) && has_nothing(other)) return std::strong_ordering::equal;
  return standing(other) <=> standing(one);
}

Race::Race(const Race& other)
    : Game(other),
      racers_{other.racers_[0]->clone(), other.racers_[1]->clone()},
      events_(other.events_),
      tick_(other.tick_),
      quit_(other.quit_) {}

void Race::step_racer(Seat seat, Input input) {
  Game& racer = *racers_[seat];
  input.request = Request::none;
  racer.step(input);
  for (Event& event : racer.events()) {
    event.details.set("seat", seat);
    events_.push_back(std::move(event));
  }
  stop_at_time(racer);
}

void Race::step(const Inputs& inputs) {
  events_.clear();
  if (over() || inputs.request() == Request::retry) return;
  if (inputs.request() == Request::quit) {
    quit_ = true;
    for (const auto& racer : racers_) racer->step(inputs);
    return;
  }
  const Seat playing = turn();
  for (const Seat seat : both_seats) {
    if (seating() == Seating::together || seat == playing) step_racer(seat, inputs[seat]);
  }
  ++tick_;
}

std::optional<Outcome> Race::outcome() const {
  if (quit_) return Outcome::quit;
  return racers_[0]->over() && racers_[1]->over() ? std::optional(Outcome::won) : std::nullopt;
}

Tally Race::tally() const {
  const auto unhashed = [&](Seat seat) {
    const Game& racer = *racers_[seat];
    return Result{racer.outcome().value_or(Outcome::quit), racer.tick(), 0, racer.tally()};
  };
  const BySeat<Result> results{unhashed(0), unhashed(1)};
  const std::strong_ordering order = compare_racers(results[0], results[1]);
  const bool is_decided = outcome() == Outcome::won && std::is_neq(order);
  return contest_tally({results[0].tally.score, results[1].tally.score},
                       is_decided ? std::optional(std::is_lt(order) ? 0 : 1) : std::nullopt);
}

uint64_t Race::hash() const {
  return Hasher().add(static_cast<uint64_t>(tick_)).add(racers_[0]->hash()).add(racers_[1]->hash()).value();
}

Value Race::report() const {
  Value seats = Value::list();
  for (const auto& racer : racers_) seats.push(racer->report().set("over", racer->over()));
  return Value::map({{"seats", seats}, {"turn", seating() == Seating::in_turns ? Value(turn()) : Value()}});
}

Value Race::snapshot() const {
  return Value::map({{"tick", tick_}, {"racers", Value::list({racers_[0]->snapshot(), racers_[1]->snapshot()})}});
}

void Race::restore(const Value& snapshot) {
  const auto tick = static_cast<Ticks>(snapshot.at("tick").as_whole(0, int64_t{2} * race_time));
  const Value::List& saved = snapshot.at("racers").as_list();
  require(saved.size() == racers_.size(), "a race has two racers");
  BySeat<std::unique_ptr<Game>> loaded;
  for (const Seat seat : both_seats) {
    loaded[seat] = racers_[seat]->clone();
    loaded[seat]->restore(saved[seat]);
    require(loaded[seat]->tick() <= tick, "a racer is ahead of the race");
    stop_at_time(*loaded[seat]);
  }
  racers_ = std::move(loaded);
  events_.clear();
  tick_ = tick;
  quit_ = false;
}

void Race::take_state(const Game& other) {
  for (const Seat seat : both_seats) racers_[seat]->take_state(*other.racer(seat));
  tick_ = other.tick();
  quit_ = other.outcome() == Outcome::quit;
}

}  // namespace clew::sim
