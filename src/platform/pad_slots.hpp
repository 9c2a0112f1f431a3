// Numbers the gamepads, so that one that drops out and comes back is the same player's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/events.hpp"

namespace clew::platform {

/// An `id` is the system's, and may be new each time that a pad is plugged in.
class PadSlots {
 public:
  /// The free slot that a pad of that `model` left last, or else the first free one.
  PadSlot plug_in(int32_t id, const std::string& model);
  PadSlot unplug(int32_t id);
  /// 0 for an unknown pad.
  PadSlot slot_of(int32_t id) const;

 private:
  struct Slot {
    std::optional<int32_t> id;
    std::string model;
    /// Larger for one that was left later.
    int32_t left = 0;
  };

  std::vector<Slot> slots_;
  int32_t unplugged_ = 0;
};

}  // namespace clew::platform
