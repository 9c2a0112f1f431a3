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
});

}  // namespace clew::delve
