// Turns games.txt into a list. It is compiled alone, so that a program can be linked with another list in its place.
#include <vector>

#include "arcade/game_list.hpp"

#define CLEW_GAME(id)                  \
  namespace clew::id {                 \
  const stage::Cartridge& cartridge(); \
  }
#include "games.inc"
#undef CLEW_GAME

namespace clew::arcade {

std::span<const stage::Cartridge* const> games() {
  static const std::vector<const stage::Cartridge*> all{
#define CLEW_GAME(id) &id::cartridge(),
#include "games.inc"
#undef CLEW_GAME
  };
  return all;
}

}  // namespace clew::arcade
