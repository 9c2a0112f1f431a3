#include "catalog/game_list.hpp"

#include <vector>

#include "catalog/setups.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::catalog {

const sim::GameDefinition* find_game(std::string_view id) {
  for (const sim::GameDefinition* game : games()) {
    if (game->rules.id == lower_case(trimmed(id))) return game;
  }
  return nullptr;
}

const sim::GameDefinition& game_named(std::string_view id) {
  const sim::GameDefinition* game = find_game(id);
  if (game == nullptr) throw Error::unknown("there is no game " + in_quotes(id) + "; the games are: " + game_ids());
  return *game;
}

sim::Replay read_playable_replay(std::string_view bytes) {
  sim::Replay replay = sim::read_replay(bytes);
  const sim::GameDefinition& game = game_named(replay.setup.game);
  game.rules.start(replay.setup);
  replay.setup.custom = !is_standard(game, replay.setup);
  return replay;
}

std::string game_ids() {
  std::vector<std::string_view> ids;
  for (const sim::GameDefinition* game : games()) ids.push_back(game->rules.id);
  return joined(ids);
}

}  // namespace clew::catalog
