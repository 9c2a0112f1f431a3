// All of a player's stored data as one file, to keep or to carry to another machine.
#pragma once

#include <map>
#include <string>
#include "core/value.hpp"
#include "sim/envelope.hpp"
#include "store/files.hpp"

namespace clew::store {

constexpr sim::Format backup_format{"backup", 1};
constexpr size_t largest_backup = size_t{256} << 20;

/// The settings, runs, saves and drafts. Throws an Error if they are too large, or cannot all be read.
std::string write_backup(Files& files);

bool is_backup(std::string_view bytes);

struct Backup {
  Value settings = Value::map();
  /// The runs, saves, ghosts and drafts, by key.
  std::map<std::string, std::string> entries;
};

/// Throws an Error for a damaged file.
Backup read_backup(std::string_view bytes);

}  // namespace clew::store
