#include "games/chests/bot/footwork.hpp"

#include "games/chests/bot/legs.hpp"
#include "games/chests/rules/riddles/hazards.hpp"

namespace clew::chests {
namespace {

constexpr int32_t ticks_of_foresight = 8;
/// In blocks: how far his light shows, and how much of the way ahead of him is kept clear.
constexpr Fixed wardens_glow = 4.5_fx;
constexpr size_t wardens_berth = 4;

}  // namespace

sim::Input skate_to(const Config& config, const State& state, Tile next) {
  Player player = state.player;
  if (has_hazard(config, state.level, Hazard::ice) && !state.riddles->has(Ware::boots))
    player.at += state.riddles->search.drift * Fixed::whole(ticks_of_foresight);
  return walk_to(player, next);
}

std::optional<Tile> dodge_warden(const Config& config, const State& state, Tile next) {
  const Riddles& riddles = *state.riddles;
  const std::optional<Warden> warden = warden_of(config, state);
  if (!warden || riddles.has(Ware::seal) || riddles.search.pardon > 0 ||
      !within(warden->at, state.player.at, wardens_glow))
    return std::nullopt;
  const maze::Path& round = riddles.puzzle.round;
  const auto is_within = [&](size_t blocks, Tile tile) {
    for (size_t ahead = 0; ahead <= blocks; ++ahead) {
      if (round[(warden->stage + ahead) % round.size()] == tile) return true;
    }
    return false;
  };
  const Tile here = maze::tile_at(state.player.at);
  if (!is_within(wardens_berth, next) && !is_within(wardens_berth, here)) return std::nullopt;
  if (!is_within(wardens_berth + 2, here)) return here;
  if (!is_within(wardens_berth + 2, next) && !is_blocked(state, next)) return std::nullopt;
  maze::Flood flood;
  const std::optional<Tile> refuge = flood.spread(
      state.ids.area(), here, [&](Tile /*from*/, Tile to) { return !is_blocked(state, to) && !is_within(1, to); },
      [&](Tile tile) { return !is_within(3 * wardens_berth, tile); });
  if (!refuge || *refuge == here) return std::nullopt;
  return flood.path_to(*refuge)[1];
}

}  // namespace clew::chests
