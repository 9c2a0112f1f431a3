// Makes a Game out of a game's plain state and pure functions.
#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "core/codec.hpp"
#include "core/field_hash.hpp"
#include "sim/game.hpp"
#include "sim/referee.hpp"

namespace clew::sim {

/// What a game's rules provide.
///  - `Config` is all that never changes in a run: seed, tuning and content. `configure` throws for a bad setup.
///    It is given tuning of the latest revision's shape, and turns the setup's revision into named facts.
///  - `State` lists its fields with CLEW_FIELDS. `validate` throws for a loaded one that is not safe to step and draw.
///  - `Event` is a variant of structs, each with CLEW_FIELDS and a `name`, and with `milestone = true` where it is one.
///  - Optionally `can_retry(config, state)` and `retry(config, state, events)`, and `offered(config, state)`.
///  - With a mode for two, `step` takes `Inputs`; and `turn(state)` says who plays, if the seats take turns.
template <class R>
concept Rules = requires(const Setup& setup, const typename R::Config& config, typename R::State& state,
                         std::vector<typename R::Event>& events) {
  { R::configure(setup) } -> std::same_as<typename R::Config>;
  { R::start(config) } -> std::same_as<typename R::State>;
  R::step(config, state, Input{}, events);
  R::validate(config, state);
  { R::outcome(state) } -> std::same_as<std::optional<Outcome>>;
  { R::tally(config, state) } -> std::same_as<Tally>;
  { R::report(config, state) } -> std::same_as<Value>;
  { R::level(config, 1) } -> std::same_as<Level>;
};

template <class Event>
concept IsMilestone = requires { Event::milestone; };

/// A game as its own bots and view read it.
template <Rules R>
class Playing : public Game {
 public:
  using Config = typename R::Config;
  using State = typename R::State;

  /// `game` must be a game of these rules.
  static const Playing& of(const Game& game) { return static_cast<const Playing&>(game); }

  const Config& config() const { return *config_; }
  const State& state() const { return state_; }
  /// The events of the last step.
  std::span<const typename R::Event> happened() const { return events_; }

 protected:
  explicit Playing(const Setup& setup)
      : config_(std::make_shared<const Config>(R::configure(setup))), state_(R::start(*config_)) {}

  std::shared_ptr<const Config> config_;
  State state_;
  std::vector<typename R::Event> events_;
};

template <Rules R>
class GameOf final : public Playing<R> {
 public:
  explicit GameOf(const Setup& setup) : Playing<R>(setup), revision_(setup.revision) {
    if (setup.trial) referee_.emplace(*setup.trial);
  }

  static std::unique_ptr<Game> create(const Setup& setup) { return std::make_unique<GameOf>(setup); }

  void step(const Inputs& inputs) override {
    events_.clear();
    if (inputs.request() == Request::retry) {
      if constexpr (has_retry) {
        if (can_retry()) R::retry(*config_, state_, events_);
      }
    } else if (outcome()) {
      return;
    } else if (inputs.request() == Request::quit) {
      quit_ = true;
    } else {
      if constexpr (requires { R::step(*config_, state_, inputs, events_); }) {
        R::step(*config_, state_, inputs, events_);
      } else {
        R::step(*config_, state_, inputs.front(), events_);
      }
      ++tick_;
      if (referee_) referee_->watch(tick_, events(), R::outcome(state_), R::tally(*config_, state_).score);
    }
  }

  std::vector<Event> events() const override {
    std::vector<Event> plain;
    const auto add = [&]<class T>(const T& typed) { plain.push_back({T::name, encode(typed), IsMilestone<T>}); };
    for (const auto& event : events_) std::visit(add, event);
    return plain;
  }

  Ticks tick() const override { return tick_; }
  const Referee* referee() const override { return referee_ ? &*referee_ : nullptr; }
  Value report() const override { return R::report(*config_, state_); }
  Level level(int32_t number) const override { return R::level(*config_, number); }
  std::unique_ptr<Game> clone() const override { return std::make_unique<GameOf>(*this); }

  std::optional<Outcome> outcome() const override {
    if (quit_) return Outcome::quit;
    return referee_ ? referee_->outcome() : R::outcome(state_);
  }

  Tally tally() const override {
    Tally own = R::tally(*config_, state_);
    return referee_ ? referee_->judged(std::move(own)) : own;
  }

  bool can_retry() const override {
    if constexpr (has_retry) return !referee_ && outcome() == Outcome::lost && R::can_retry(*config_, state_);
    return false;
  }

  std::vector<std::string_view> offered() const override {
    if constexpr (requires { &R::offered; }) {
      if (!outcome()) return R::offered(*config_, state_);
    }
    return {};
  }

  Seat turn() const override {
    if constexpr (requires { &R::turn; }) return R::turn(state_);
    return 0;
  }

  uint64_t hash() const override {
    FieldHasher hasher(revision_);
    hasher.add(tick_);
    hasher.add(state_);
    return hasher.value();
  }

  Value snapshot() const override {
    Value all = Value::map({{"tick", tick_}, {"state", encode(state_)}});
    if (referee_) all.set("referee", referee_->snapshot());
    return all;
  }

  void restore(const Value& snapshot) override {
    const auto tick = static_cast<Ticks>(snapshot.at("tick").as_whole(0, INT32_MAX / 2));
    auto loaded = decoded<typename R::State>(snapshot.at("state"));
    R::validate(*config_, loaded);
    if (referee_) referee_->restore(snapshot.at("referee"));
    state_ = std::move(loaded);
    events_.clear();
    tick_ = tick;
    quit_ = false;
  }

  void take_state(const Game& other) override {
    const auto& source = static_cast<const GameOf&>(other);
    state_ = source.state_;
    tick_ = source.tick_;
    quit_ = source.quit_;
    if (source.referee_) referee_.emplace(*source.referee_);
  }
  void take_event(const Game& other, size_t index) override {
    events_.push_back(static_cast<const GameOf&>(other).events_.at(index));
  }
  void drop_events() override { events_.clear(); }

 private:
  using Playing<R>::config_;
  using Playing<R>::state_;
  using Playing<R>::events_;
  static constexpr bool has_retry = requires { &R::retry; };

  int32_t revision_;
  Ticks tick_ = 0;
  bool quit_ = false;
  std::optional<Referee> referee_;
};

}  // namespace clew::sim
