// What the server makes of a replay that it is sent, believing only its setup and inputs.
#pragma once

#include "net/protocol.hpp"

namespace clew::server {

struct Entry {
  store::Record record;
  /// The mode's or the trial's, and then the day's for a daily run.
  std::vector<net::BoardName> boards;
  /// The same for two runs in which the same things happen at the same ticks, whatever else their files hold.
  std::string likeness;
  /// Written afresh, with no notes but the server's own.
  std::string file;
};

/// Throws an Error for a run that belongs on no board, does not play as it says, or takes over `seconds_allowed` of the
/// processor.
Entry judge_entry(std::string_view file, const std::string& name, int64_t utc_seconds, double seconds_allowed);

}  // namespace clew::server
