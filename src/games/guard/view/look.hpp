// The colours, measures and art that the parts of the view share.
#pragma once

#include "games/guard/rules/state.hpp"
#include "render/looks/looks.hpp"
#include "stage/view/game_art.hpp"
#include "stage/view/places.hpp"
#include "stage/view/view.hpp"

namespace clew::guard {

struct Palette {
  Colour limestone, dust, terracotta, glaze, gold, grape, leaf, water, shadow, blush, danger;
  CLEW_FIELDS(limestone, dust, terracotta, glaze, gold, grape, leaf, water, shadow, blush, danger)
};

inline const render::Looks<Palette> palette{"games/guard/looks/palette.toml"};

constexpr float wall_height = 0.68F;
constexpr float pier_height = 0.84F;
/// Half their thickness. Walls are drawn thinner than a block, which leaves room for the Minotaur's shoulders.
constexpr float wall_half = 0.31F;
constexpr float pier_half = 0.39F;
/// Of what is shown over an admirer's head.
constexpr float mark_height = 1.85F;
/// From the middle of the pagoda to where Ariadne stands, clear of its eaves.
inline const Vec3 ariadne_offset{0, 0.22F, 0.55F};

/// The run as it is to be shown in one frame.
struct Sight {
  const Config& config;
  const State& state;
  /// A tick ago, or the same where a new day lies between.
  const Day& before;
  float between = 1;
  /// In Sisters: whose picture it is, and where Phaedra was in `before`.
  sim::Seat seat = sisters::minotaur_seat;
  Point phaedra_before{};

  const Day& day() const { return state.day; }
  const Labyrinth& maze() const { return maze_of(config, state); }
  Ticks left_today() const { return until_dusk(config, state); }
  /// From 0 at dawn to 1 at dusk.
  float hour() const {
    return saturate(static_cast<float>(day().clock) / static_cast<float>(day().clock + left_today()));
  }
  /// A jump, as through a secret passage, is not smoothed.
  Vec2 blend(Point then, Point now) const {
    return within(then, now, 1_fx) ? glm::mix(to_vec(then), to_vec(now), between) : to_vec(now);
  }
  /// Before the pagoda he is shown a little further off than he is, or his horns would hide her.
  Vec2 minotaur() const {
    const Vec2 at = blend(before.minotaur.position, day().minotaur.position);
    const Vec2 offset = at - place_of(maze().centre());
    const float before_her = offset.y > 1 ? 1 - progress(std::abs(offset.x), 0.5F, 1.6F) : 0;
    return at + Vec2(0, before_her * std::max(court_reach - offset.y, 0.F) * 0.45F);
  }
  /// Only in Sisters.
  Vec2 phaedra() const { return blend(phaedra_before, state.sisters->phaedra.position); }
  bool is_phaedras() const { return seat == sisters::phaedra_seat; }
  /// Whom the camera follows, and in Sisters the other.
  Vec2 player() const { return is_phaedras() ? phaedra() : minotaur(); }
  Vec2 partner() const { return is_phaedras() ? minotaur() : phaedra(); }
  Vec3 ariadne() const { return on_map(to_vec(centre_of(maze().centre()))) + ariadne_offset; }
};

inline float share(int32_t part, int32_t whole) { return static_cast<float>(part) / static_cast<float>(whole); }

/// What a countdown shows: a second that has begun counts whole.
constexpr int32_t seconds_shown(Ticks left) { return (left + ticks_per_second - 1) / ticks_per_second; }

/// One of a procession, who is not marked or heard by himself.
inline bool is_follower(const Admirer& admirer) { return admirer.march && !admirer.march->leads; }

constexpr std::string_view icon_of(Need need) {
  return need == Need::her_food ? "grapes" : need == Need::his_food ? "figs" : "water";
}

inline constexpr stage::IconsOf icon{"guard"};
inline constexpr stage::ModelsOf model{"guard"};

}  // namespace clew::guard
