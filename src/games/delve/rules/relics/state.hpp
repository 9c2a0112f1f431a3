// What Relics adds to the tuning, the hero, a fight and the run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/delve/rules/species.hpp"
#include "sim/met.hpp"
#include "sim/offer.hpp"

namespace clew::delve {

/// The three heroes.
CLEW_ENUM(Calling, warden, reaver, hexer)
/// What the player knows as skills.
CLEW_ENUM(Technique, cover, feint, read, gash, hex)
CLEW_ENUM(Relic, cracked_lens, owl_feather, thorn_ring, iron_bell, duelling_glove, loaded_die, shadow_cloak,
          prayer_beads, hair_shirt, first_coin, spark_stone, still_water, caltrops, bone_saw, wishbone, trophy_hook,
          poppy, splinter, crowbar, thunder_egg, fish_hook, leech_jar, salt, red_moon, weathervane, woodpecker,
          black_hood, hares_foot, phoenix_feather, hip_flask, snake_stone, war_paint, felt_soles, beeswax, map_scrap,
          tallow)
/// The events that stand in dead ends.
CLEW_ENUM(Incident, well, chandler, altar, anvil, prisoner, mirror, mushrooms, ghost, tome, delver, fountain, moths)

constexpr int32_t most_focus = 4;
constexpr int32_t most_bleeding = 9;
/// Of what else adds up in a fight.
constexpr int32_t most_stacks = 4;

/// assets/games/delve/relics/tuning.toml explains these.
struct RelicsTuning {
  Ranged<0, 500> candle, candle_spare;
  Ranged<0, 100> dark_strength, dark_pay, healthy, rage, rouse, venom, mend, bleeding, most_guard, broken_head,
      broken_torso;
  Ranged<0, 75> shiftiness;
  Ranged<10, 500> limb_health, flail, turned, hexed;
  Ranged<0, most_focus> focus;
  Each<Calling, Ranged<0, 100>> parry;
  Each<Calling, Ranged<10, 500>> power;
  Each<Technique, Ranged<1, most_focus>> costs;
  CLEW_FIELDS(candle, candle_spare, dark_strength, dark_pay, healthy, rage, rouse, venom, mend, bleeding, most_guard,
              broken_head, broken_torso, shiftiness, limb_health, flail, turned, hexed, focus, parry, power, costs)
};

struct Build {
  Calling calling = Calling::warden;
  /// In the order in which they were taken.
  std::vector<Relic> relics;
  /// What was left at the end of the last fight.
  int32_t focus = 0;
  CLEW_FIELDS(calling, relics, focus)
};

struct Duel {
  /// The health of each; 0 is broken.
  Each<Part> limbs{};
  int32_t phase = 1;
  int32_t turn = 0;
  /// Of this turn's blow, in percent. `target` was drawn from them, and the player is not shown it.
  Each<Part> odds{};
  Part target = Part::head;
  std::optional<Part> guard;

  int32_t focus = 0;
  /// The skills that are in use in this turn.
  Each<Technique, bool> techniques{};
  bool has_used_technique = false;
  /// Wrong parries in a row.
  int32_t misses = 0;
  /// The hero came to this ambush healthy, and cannot die in it.
  bool spared = false;
  int32_t ward = 0;
  /// The health that the hero loses each turn.
  int32_t venom = 0;
  std::optional<Part> last_hit, last_parry;
  /// Hits in a row on `last_hit`, after the first.
  int32_t repeats = 0;

  int32_t bleeding = 0;
  int32_t roused = 0;
  int32_t leg_hits = 0;
  bool stunned = false;
  bool was_stunned = false;
  CLEW_FIELDS(limbs, phase, turn, odds, target, guard, focus, techniques, has_used_technique, misses, spared, ward,
              venom, last_hit, last_parry, repeats, bleeding, roused, leg_hits, stunned, was_stunned)

  bool is_broken(Part limb) const { return limbs[index_of(limb)] == 0; }
  bool uses(Technique technique) const { return techniques[index_of(technique)]; }
};

struct Quest {
  /// Of the heroes at first, and later of relics.
  sim::Offer offer;
  bool has_begun = false;
  /// The steps that it has left, and those taken since it went out.
  int32_t candle = 0;
  int32_t dark = 0;
  /// A draught has shown the way to these stairs.
  bool knows_the_way = false;
  int32_t limbs_broken = 0;
  /// Entries of the notebook.
  sim::Met met;
  CLEW_FIELDS(offer, has_begun, candle, dark, knows_the_way, limbs_broken, met)
};

}  // namespace clew::delve
