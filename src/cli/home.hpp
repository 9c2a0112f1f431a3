// The player's stored data, for the commands that open no window.
#pragma once

#include "platform/desktop/file_storage.hpp"
#include "store/files.hpp"

namespace clew::cli {

struct Home {
  platform::FileStorage storage{platform::home_folder()};
  store::Files files{storage};

  /// Waits for the writes, and complains of every trouble but `ignored`. False if a file could not be read or written.
  bool settle(std::optional<store::Trouble> ignored = {});
};

}  // namespace clew::cli
