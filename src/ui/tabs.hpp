// A row of choices of which one is always on.
#pragma once

#include <span>
#include <string>

#include "ui/ui.hpp"

namespace clew::ui {

struct Tab {
  std::string_view sign;
  std::string label;
};

/// One stop for the focus, where left and right choose. Where room is short, only the chosen one keeps its label.
/// Returns true when it changes `chosen`.
bool tabs(Ui& ui, Rect rect, std::string_view id, std::span<const Tab> all, size_t& chosen);
/// The same for the pages of a screen, which Tab and the bumpers also turn, wherever the focus is.
bool page_tabs(Ui& ui, Rect rect, std::span<const Tab> all, size_t& chosen);

}  // namespace clew::ui
