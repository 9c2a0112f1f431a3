// Pairs of relics that work well together. They have no rules of their own, but the notebook keeps those once held.
#pragma once

#include "games/delve/rules/relics/state.hpp"

namespace clew::delve {

struct Combination {
  std::string_view id;
  Relic one, other;
};

inline constexpr auto combinations = std::to_array<Combination>({
    {"landslide", Relic::splinter, Relic::wishbone},
    {"woodcutter", Relic::woodpecker, Relic::crowbar},
    {"surgeon", Relic::bone_saw, Relic::poppy},
    {"collector", Relic::trophy_hook, Relic::spark_stone},
    {"angling", Relic::fish_hook, Relic::leech_jar},
    {"spring_tide", Relic::salt, Relic::red_moon},
    {"second_sight", Relic::cracked_lens, Relic::thorn_ring},
    {"first_word", Relic::owl_feather, Relic::duelling_glove},
    {"belfry", Relic::iron_bell, Relic::shadow_cloak},
    {"deep_pool", Relic::prayer_beads, Relic::still_water},
    {"penitent", Relic::hair_shirt, Relic::war_paint},
    {"lightning", Relic::hares_foot, Relic::thunder_egg},
    {"gambler", Relic::loaded_die, Relic::first_coin},
    {"pilgrim", Relic::beeswax, Relic::felt_soles},
    {"lamplighter", Relic::map_scrap, Relic::tallow},
    {"wrecker", Relic::splinter, Relic::crowbar},
    {"poppy_field", Relic::splinter, Relic::poppy},
    {"butcher", Relic::bone_saw, Relic::wishbone},
    {"headsman", Relic::woodpecker, Relic::black_hood},
    {"salt_cod", Relic::fish_hook, Relic::salt},
    {"blood_moon", Relic::leech_jar, Relic::red_moon},
    {"briar", Relic::thorn_ring, Relic::iron_bell},
    {"tinderbox", Relic::first_coin, Relic::spark_stone},
    {"rosary", Relic::trophy_hook, Relic::prayer_beads},
    {"last_stand", Relic::phoenix_feather, Relic::war_paint},
    {"stumbling_block", Relic::caltrops, Relic::thunder_egg},
    {"whirligig", Relic::weathervane, Relic::duelling_glove},
    {"apothecary", Relic::hip_flask, Relic::snake_stone},
});

}  // namespace clew::delve
