#include "ui/devices.hpp"

#include <gtest/gtest.h>

namespace clew::ui {
namespace {

using platform::Moved;

Devices after(const std::vector<platform::Event>& events) {
  Devices devices;
  devices.update(events);
  return devices;
}

TEST(Devices, AChordThatIsPressedAndLetGoWithinAFrameIsAShortcut) {
  Devices devices = after(
      {Moved{Control::left_control, 1}, Moved{Control::z, 1}, Moved{Control::left_control, 0}, Moved{Control::z, 0}});
  EXPECT_TRUE(devices.shortcut(Control::z));
  devices.update({});
  EXPECT_FALSE(devices.shortcut(Control::z));
}

TEST(Devices, ALetterPressedBeforeCtrlIsNoShortcut) {
  EXPECT_FALSE(after({Moved{Control::z, 1}, Moved{Control::left_control, 1}}).shortcut(Control::z));
}

}  // namespace
}  // namespace clew::ui
