// Leaves out of an item or a monster what its file does not give, so that a file with nothing for Relics reads the same
// in every revision.
#pragma once

#include "core/value.hpp"

namespace clew::delve {

inline Value without_nulls(const Value& value) {
  if (value.kind() == Value::Kind::list) {
    Value list = Value::list();
    for (const Value& item : value.as_list()) list.push(without_nulls(item));
    return list;
  }
  if (value.kind() != Value::Kind::map) return value;
  Value map = Value::map();
  for (const auto& [key, inner] : value.as_map()) {
    if (!inner.is_null()) map.set(key, without_nulls(inner));
  }
  return map;
}

}  // namespace clew::delve
