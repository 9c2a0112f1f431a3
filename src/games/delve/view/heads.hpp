// The monsters' heads, for the map and the bestiary. Each is copied small, so that its whole sheet need not be kept.
#pragma once

#include <map>

#include "games/delve/rules/species.hpp"
#include "render/graphics.hpp"

namespace clew::delve {

class Heads {
 public:
  explicit Heads(render::Graphics& graphics) : graphics_(graphics) {}

  render::Picture of(MonsterLook look);

 private:
  render::Graphics& graphics_;
  std::map<MonsterLook, render::Layer> copies_;
};

/// The start of the name of every monster's sheet.
constexpr std::string_view monster_sheets = "games/delve/monsters/";

inline std::string head_picture(MonsterLook look) {
  return std::string(monster_sheets).append(name_of(look)).append("#head");
}

}  // namespace clew::delve
