// Like the catalog's list, this is compiled alone, so that a program can be linked with another in its place.
#include "arcade/shell/listed_views.hpp"

#include "core/error.hpp"

#define CLEW_GAME(name)                                                               \
  namespace clew::name {                                                              \
  std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game); \
  }
#include "games.inc"
#undef CLEW_GAME

namespace clew::arcade {

stage::MakeView view_maker(const sim::GameDefinition& game) {
#define CLEW_GAME(name) \
  if (game.rules.id == #name) return name::make_view;
#include "games.inc"
#undef CLEW_GAME
  throw Error("this game has no view");
}

}  // namespace clew::arcade
