// What Homecoming adds to the state of a run.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/point.hpp"
#include "core/ticks.hpp"
#include "sim/met.hpp"
#include "sim/offer.hpp"

namespace clew::deep {

constexpr std::string_view homecoming_mode = "homecoming";

CLEW_ENUM(ReefKind, forest, wreck, vents)
CLEW_ENUM(Awareness, unaware, searching, hunting)
CLEW_ENUM(Hatchling, scout, decoy, fetcher, lookout, nurse, guard, inky, weaver, porter, owl, twin, veil)
/// The notebook's entries, but for the hatchlings.
CLEW_ENUM(Entry, angler, barracuda, shrimp, shark, bloom, net, vent, shock, blinding, shield)
CLEW_ENUM(Fate, goal, tide)

/// What a hunter knows.
struct Mind {
  Awareness awareness = Awareness::unaware;
  /// Where it is going: to the fish, to where it looks for it, or anywhere.
  Point goal;
  /// Until it gives up the search.
  Ticks patience = 0;
  Ticks blind = 0;
  CLEW_FIELDS(awareness, goal, patience, blind)
};

/// Something that stays in one place for a while: a scattered egg, a cloud of ink, the decoy.
struct Passing {
  Point at;
  Ticks left = 0;
  CLEW_FIELDS(at, left)
};

/// All that starts afresh on each reef.
struct Stay {
  /// Until the tide turns.
  Ticks tide = 0;
  int32_t eggs_home = 0;
  bool doused = false;
  /// How much longer a bloom's plankton clings to the fish.
  Ticks glitter = 0;
  /// In ticks of recovery: each dart costs `breath_ticks`.
  Ticks breath = 0;
  Ticks dart = 0;
  Point dart_way;
  bool dart_held = false;
  std::vector<Passing> scattered;
  std::vector<Passing> clouds;
  Passing decoy;
  Ticks decoy_rest = 0;
  bool guard_spent = false;
  CLEW_FIELDS(tide, eggs_home, doused, glitter, breath, dart, dart_way, dart_held, scattered, clouds, decoy, decoy_rest,
              guard_spent)
};

struct Homecoming {
  ReefKind reef = ReefKind::forest;
  Stay stay;
  int32_t score = 0;
  int32_t hatched = 0;
  int32_t longest_string = 0;
  std::vector<Hatchling> hatchlings;
  sim::Offer offer;
  sim::Met met;
  std::optional<Fate> fate;
  CLEW_FIELDS(reef, stay, score, hatched, longest_string, hatchlings, offer, met, fate)

  bool has(Hatchling hatchling) const { return std::ranges::count(hatchlings, hatchling) > 0; }
};

}  // namespace clew::deep
