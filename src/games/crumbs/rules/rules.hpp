// Crumbs, the example game: a mouse eats the crumb in every dead end before the time is up.
#pragma once

#include <variant>

#include "core/ranged.hpp"
#include "core/revisions.hpp"
#include "games/crumbs/rules/feast.hpp"
#include "maze/walls.hpp"
#include "sim/game.hpp"

namespace clew::crumbs {

using maze::Tile;

struct Tuning {
  Ranged<5, 41> side;
  Ranged<1, 600> seconds;
  Ranged<1, 60> ticks_per_step;
  OfMode<FeastTuning> feast;
  CLEW_FIELDS(side, seconds, ticks_per_step, feast)
};

struct CrumbEaten {
  static constexpr std::string_view name = "crumb_eaten";
  static constexpr bool milestone = true;
  int32_t x = 0;
  int32_t y = 0;
  CLEW_FIELDS(x, y)
};

struct Rules {
  struct Config {
    Tuning tuning;
    maze::Layout maze;
    std::vector<Tile> crumbs;
    Seed seed = 0;
  };

  struct State {
    Tile mouse;
    /// Until the next step may be taken.
    Ticks resting = 0;
    Ticks time_left = 0;
    int32_t eaten = 0;
    std::vector<Tile> crumbs;
    OfMode<Feast> feast;
    CLEW_FIELDS(mouse, resting, time_left, eaten, crumbs, feast)
  };

  using Event = std::variant<CrumbEaten, sim::Offered, sim::Picked>;

  static Config configure(const sim::Setup& setup);
  static State start(const Config& config);
  static void step(const Config& config, State& state, const sim::Input& input, std::vector<Event>& events);
  static std::optional<sim::Outcome> outcome(const State& state);
  static void validate(const Config& config, const State& state);

  static std::vector<std::string_view> offered(const Config& config, const State& state);
  static sim::Tally tally(const Config& config, const State& state);
  static Value report(const Config& config, const State& state);
  static sim::Level level(const Config& config, int32_t number);
};

/// In the order of maze::Direction.
inline constexpr std::array buttons{sim::Button::up, sim::Button::right, sim::Button::down, sim::Button::left};

const sim::Rulebook& rulebook();

}  // namespace clew::crumbs
