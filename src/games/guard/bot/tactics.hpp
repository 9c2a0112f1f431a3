// What each bot knows how to do.
#pragma once

#include <string_view>

#include "bots/limits.hpp"

namespace clew::guard {

/// Never leaves the pagoda.
constexpr std::string_view sentry = "sentry";
/// Never roars.
constexpr std::string_view mute = "mute";
/// The regular player, but it roars whenever it has a breath.
constexpr std::string_view masher = "masher";
/// The regular player, but it runs out at admirers for the points, and never waits at the pagoda.
constexpr std::string_view chaser = "chaser";
/// The regular player, but it digs no pit, takes no secret door, and in Siege sleeps the night through.
constexpr std::string_view idler = "idler";

struct Tactics {
  bots::Skill skill = bots::Skill::novice;
  bool fetches = true;
  bool roars = true;
  bool mashes = false;
  bool chases = false;
  /// Dashes down corridors and over traps, stocks up early, stops once the food will last until dusk, and goes out
  /// to meet an admirer when there is time.
  bool hurries = false;
  /// Reckons from the minimap how much praise an errand would let through.
  bool forecasts = false;
  /// Digs pits, takes passages and works by night.
  bool uses_the_maze = false;
  bool breaks_walls = false;

  // The rest are for the goals of trials.
  int32_t most_walls = INT32_MAX;
  bool dashes = true;
  bool digs = true;
  /// Reads cracked walls from the minimap, and does not wait to see them.
  bool studies_the_map = false;
  /// How many walls it goes out of its way to break, and whether it picks grapes that she does not need.
  int32_t walls_wanted = 0;
  bool harvests = false;
  /// Goes for whichever admirer is handiest, and not only the one who is nearest to her.
  bool poaches = false;
  /// Keeps each roar until the crowd has reached her.
  bool hoards_roars = false;
  /// Dashes at admirers, since it has the gilded horns and may not roar.
  bool rams = false;
};

constexpr Tactics tactics_of(std::string_view name) {
  using bots::Skill;
  const Skill skill = from_name<Skill>(name).value_or(
      name == masher || name == chaser || name == idler ? Skill::regular : Skill::expert);
  return {.skill = skill,
          .fetches = name != sentry,
          .roars = name != mute,
          .mashes = name == masher,
          .chases = name == chaser,
          .hurries = skill >= Skill::regular,
          .forecasts = skill >= Skill::expert,
          .uses_the_maze = skill >= Skill::regular && name != idler,
          .breaks_walls = skill >= Skill::expert};
}

}  // namespace clew::guard
