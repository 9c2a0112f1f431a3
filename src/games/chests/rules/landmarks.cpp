#include "games/chests/rules/landmarks.hpp"

namespace clew::chests {
namespace {

/// Every feature once, and then every feature again in another hue.
std::vector<Landmark> shuffled_deck(Random& random) {
  auto features = every<Feature>;
  random.shuffle(features);
  const auto first_hue = static_cast<size_t>(random.below(every<Hue>.size()));
  std::vector<Landmark> deck;
  for (size_t round = 0; round < every<Hue>.size(); ++round) {
    for (size_t index = 0; index < features.size(); ++index)
      deck.push_back({.feature = features[index], .hue = every<Hue>[(first_hue + round + index) % every<Hue>.size()]});
  }
  return deck;
}

/// In a room every block has three ways or more, and none of them is a junction.
bool is_junction(const maze::Walls& walls, Tile tile) {
  const auto is_open_corner = [&](Direction way) {
    const Direction next = turned(way, 1);
    return is_open(walls, step(tile, way)) && is_open(walls, step(tile, next)) &&
           is_open(walls, step(step(tile, way), next));
  };
  return ways_from(walls, tile) >= 3 && std::ranges::none_of(maze::directions, is_open_corner);
}

std::vector<Tile> choose_junctions(const LandmarkTuning& tuning, int32_t level, const maze::Walls& walls,
                                   Random& random) {
  const int32_t percent =
      std::max<int32_t>(tuning.first_percent - tuning.loss_percent * (level - 1), tuning.least_percent);
  std::vector<Tile> junctions = open_tiles(walls);
  std::erase_if(junctions, [&](Tile tile) { return !is_junction(walls, tile); });
  random.shuffle(junctions);
  junctions.resize((junctions.size() * static_cast<size_t>(percent) + 99) / 100);
  return junctions;
}

}  // namespace

std::vector<Landmark> place_landmarks(const Config& config, int32_t level, const maze::Walls& walls) {
  Random random = Random::stream(config.seed, "landmarks", level);
  const std::vector<Tile> junctions =
      config.drawn ? config.drawn->landmarks : choose_junctions(config.tuning.landmarks, level, walls, random);
  std::vector<Landmark> deck;
  std::vector<Landmark> placed;
  for (const Tile at : junctions) {
    const auto wall =
        std::ranges::find_if(maze::directions, [&](Direction way) { return !is_open(walls, step(at, way)); });
    const bool has_wall = wall != maze::directions.end();
    const auto fits = [&](const Landmark& card) { return has_wall || !needs_wall(card.feature); };
    if (std::ranges::none_of(deck, fits)) {
      const std::vector<Landmark> fresh = shuffled_deck(random);
      deck.insert(deck.end(), fresh.begin(), fresh.end());
    }
    const auto card = std::ranges::find_if(deck, fits);
    placed.push_back({at, card->feature, card->hue, has_wall ? *wall : Direction::north});
    deck.erase(card);
  }
  return placed;
}

}  // namespace clew::chests
