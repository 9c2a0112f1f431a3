// Reads a TOML asset that is a table for each of several things, named by its id.
#pragma once

#include <string>
#include <vector>

#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/codec.hpp"

namespace clew::catalog {

/// In the file's order, from the whole file or from one `table` of it. Empty where there is no such file or table.
template <class T>
std::vector<T> read_listing(const std::string& path, std::string_view table = {}) {
  std::vector<T> all;
  if (!content::find_asset(path)) return all;
  const Value file = content::toml_asset(path);
  const Value* listed = table.empty() ? &file : file.find(table);
  if (listed == nullptr) return all;
  for (const Value::Entry& entry : listed->as_map()) {
    all.push_back(in_file(path, [&] { return decoded<T>(entry.value); }));
    all.back().id = entry.key;
  }
  return all;
}

}  // namespace clew::catalog
