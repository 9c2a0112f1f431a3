// Reads the item and monster files, and lists what they hold. docs/makers/items-and-monsters.md gives the formats.
#pragma once

#include <string>
#include <string_view>

#include "core/value.hpp"

namespace clew::delve {

/// These throw an Error that gives the line and what is allowed.
Value read_items(std::string_view bytes);
Value read_monsters(std::string_view bytes);

std::string describe_items(const Value& items);
std::string describe_monsters(const Value& monsters);

}  // namespace clew::delve
