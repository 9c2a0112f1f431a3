#include "games/delve/rules/drawn_labyrinth.hpp"

#include "core/text.hpp"
#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/chambers.hpp"
#include "games/delve/rules/labyrinth.hpp"

namespace clew::delve {
namespace {

/// A monster goes by its look. It is not yet anywhere.
Site site_of(const Config& config, const sim::Piece& piece) {
  const std::optional<SiteKind> kind = from_name<SiteKind>(piece.kind);
  if (kind == SiteKind::shrine || kind == SiteKind::cache || kind == SiteKind::trader) return {.kind = *kind};
  if (const auto incident = from_name<Incident>(piece.kind); incident && config.tuning.relics)
    return {.kind = SiteKind::event, .incident = *incident};
  const auto species =
      std::ranges::find(config.species, piece.kind, [](const Species& it) { return name_of(it.look); });
  if (species == config.species.end()) throw piece.fault("is no piece of this game and mode");
  return {.kind = species->boss ? SiteKind::boss : SiteKind::static_monster,
          .species = static_cast<int32_t>(species - config.species.begin())};
}

Tile chamber_for(const Labyrinth& labyrinth, const maze::Walls& drawn, const sim::Piece& piece, SiteKind kind) {
  const std::optional<Tile> chamber = chamber_of_block(drawn, {piece.x, piece.y});
  if (!chamber) throw piece.fault("is in a doorway: move it one block, into a chamber");
  if (!labyrinth.is_chamber(*chamber)) throw piece.fault("needs a way from the start");
  if (chamber == labyrinth.start || chamber == labyrinth.exit) throw piece.fault("needs a chamber of its own");
  if (kind == SiteKind::static_monster && std::ranges::count(labyrinth.dead_ends, *chamber) == 0)
    throw piece.fault("needs a dead end, with wall on three sides");
  return *chamber;
}

Region home_of(const Species& species) {
  return species.region.value_or(every<Region>[regions_a_labyrinth * std::max(species.labyrinth - 1, 0)]);
}

}  // namespace

void read_labyrinth(Config& config, const std::vector<std::string>& rows, const sim::Trial& trial) {
  const maze::Layout layout = maze::from_rows(rows);
  require(layout.start.has_value(), "the maze has no start: add an S");
  require(layout.exits.size() == 1, "the maze needs one E, for the stairs");
  Labyrinth labyrinth = survey_own_maze(layout);
  std::vector<Site>& sites = labyrinth.sites;
  for (const sim::Piece& piece : trial.pieces) {
    Site site = site_of(config, piece);
    const bool is_boss = site.kind == SiteKind::boss;
    if (is_boss && labyrinth.boss() != nullptr) throw piece.fault("is a second boss, and the stairs have room for one");
    site.at = is_boss ? labyrinth.exit : chamber_for(labyrinth, layout.walls, piece, site.kind);
    site.modifier = modifiers_at(labyrinth.distance(site.at), labyrinth.length()).front();
    sites.insert(is_boss ? sites.begin() : sites.end(), site);
  }
  const auto host = std::ranges::find_if(sites, &Site::is_monster);
  if (host != sites.end()) config.regions.front() = home_of(config.species[host->species]);
  config.labyrinths.push_back(std::move(labyrinth));
}

Kit read_kit(const Tuning& tuning, const sim::Trial& trial) {
  Kit kit;
  for (const std::string& id : trial.kit) {
    const std::optional<Calling> calling = from_name<Calling>(id);
    const std::optional<Relic> relic = from_name<Relic>(id);
    require((calling || relic) && tuning.relics, in_quotes(id) + " is no kit of this game and mode");
    require(!calling || kit.calling.value_or(*calling) == calling, "the kit has two heroes: take one out");
    if (calling) kit.calling = calling;
    if (relic && std::ranges::count(kit.relics, *relic) == 0) kit.relics.push_back(*relic);
  }
  return kit;
}

}  // namespace clew::delve
