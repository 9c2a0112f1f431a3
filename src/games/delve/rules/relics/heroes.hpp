// The three heroes of Relics, and what their gear does.
#pragma once

#include "games/delve/rules/state.hpp"

namespace clew::delve {

constexpr int32_t skills_a_hero = 3;

constexpr Technique skill_of(Calling calling, int32_t place) {
  using enum Technique;
  constexpr Each<Calling, std::array<Technique, skills_a_hero>> skills{
      {{cover, feint, read}, {gash, feint, read}, {cover, feint, hex}}};
  return skills[index_of(calling)][place];
}

/// Whether that hero puts such an item there. The slot must suit the type.
constexpr bool wields(Calling calling, ItemType type, Slot slot) {
  if (type == ItemType::shield) return calling == Calling::warden;
  if (type == ItemType::twohanded) return calling == Calling::hexer;
  if (type != ItemType::weapon) return true;
  return calling == Calling::reaver || (calling == Calling::warden && slot == Slot::main_hand);
}

/// None in the default mode, and for an item that is less than Rare. One that names no effect has its type's.
std::optional<Effect> effect_of(const Config& config, Item item);

}  // namespace clew::delve
