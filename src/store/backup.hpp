// All of a player's stored data as one file, to keep or to carry to another machine.
#pragma once

#include "core/value.hpp"
#include "sim/envelope.hpp"
#include "store/files.hpp"

namespace clew::store {

constexpr sim::Format backup_format{"backup", 1};
constexpr size_t largest_backup = size_t{256} << 20;

/// The settings, runs, saves and drafts. Throws an Error if they are too large.
std::string write_backup(platform::Storage& storage);

bool is_backup(std::string_view bytes);

struct Restored {
  /// Runs, saves and drafts that were not there before.
  int32_t added = 0;
  /// For the caller to apply.
  Value settings = Value::map();
};

/// Adds what is missing, and writes over nothing. Throws an Error, having added nothing, for a damaged file.
Restored restore_backup(Files& files, std::string_view bytes);

}  // namespace clew::store
