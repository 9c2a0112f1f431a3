// Turns games.txt into a list. It is compiled alone, so that a program can be linked with another list in its place.
#include <vector>

#include "catalog/game_list.hpp"

#define CLEW_GAME(id)                      \
  namespace clew::id {                     \
  const sim::GameDefinition& definition(); \
  }
#include "games.inc"
#undef CLEW_GAME

namespace clew::catalog {

std::span<const sim::GameDefinition* const> games() {
  static const std::vector<const sim::GameDefinition*> all{
#define CLEW_GAME(id) &id::definition(),
#include "games.inc"
#undef CLEW_GAME
  };
  return all;
}

}  // namespace clew::catalog
