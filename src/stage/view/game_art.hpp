// Short names for a game's own art.
#pragma once

#include <string>
#include <string_view>

#include "render/art.hpp"

namespace clew::stage {

/// The regions of a game's icons.svg.
struct IconsOf {
  std::string_view game;

  render::Picture operator()(render::Art& art, std::string_view name) const {
    return art.picture(std::string("games/").append(game).append("/icons#").append(name));
  }
};

/// The files of a game's models folder.
struct ModelsOf {
  std::string_view game;

  const render::Model& operator()(render::Art& art, std::string_view name) const {
    return art.model(std::string("games/").append(game).append("/models/").append(name));
  }
};

}  // namespace clew::stage
