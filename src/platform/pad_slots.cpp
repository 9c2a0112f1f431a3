#include "platform/pad_slots.hpp"

#include <algorithm>
#include <utility>

namespace clew::platform {

PadSlot PadSlots::plug_in(int32_t id, const std::string& model) {
  const auto claim = [&](const Slot& slot) {
    return std::pair(slot.id == id, slot.id ? -1 : slot.model == model ? slot.left : 0);
  };
  slots_.emplace_back();
  *std::ranges::max_element(slots_, {}, claim) = {id, model};
  if (!slots_.back().id) slots_.pop_back();
  return slot_of(id);
}

PadSlot PadSlots::unplug(int32_t id) {
  const PadSlot number = slot_of(id);
  for (Slot& slot : slots_) {
    if (slot.id == id) slot = {std::nullopt, slot.model, ++unplugged_};
  }
  return number;
}

PadSlot PadSlots::slot_of(int32_t id) const {
  const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) { return slot.id == id; });
  return found != slots_.end() ? static_cast<PadSlot>(found - slots_.begin()) : 0;
}

}  // namespace clew::platform
