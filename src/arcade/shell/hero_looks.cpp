#include "arcade/shell/hero_looks.hpp"

#include "store/thread_progress.hpp"

namespace clew::arcade {
namespace {

static_assert(store::look_prices.size() == stage::hero_looks);

std::string look_key(std::string_view game) { return "look_" + std::string(game); }

int32_t known_look(const Value* stored) {
  if (stored == nullptr || stored->kind() != Value::Kind::whole) return 0;
  const int64_t look = stored->as_whole(INT64_MIN, INT64_MAX);
  return look > 0 && look <= stage::hero_looks ? static_cast<int32_t>(look) : 0;
}

}  // namespace

int32_t chosen_look(const Arcade& arcade, std::string_view game) {
  return known_look(arcade.preferences.find(look_key(game)));
}

int32_t look_in(const Value& notes) { return known_look(notes.find("look")); }

void choose_look(Arcade& arcade, std::string_view game, int32_t look) {
  arcade.preferences.set(Value::map({{look_key(game), look}}));
}

int32_t Arcade::hero_look(std::string_view game) const { return chosen_look(*this, game); }

}  // namespace clew::arcade
