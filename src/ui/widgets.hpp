// Panels, buttons and the other widgets. Each is drawn and asked in one call.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace clew::ui {

constexpr float row_height = 50;
constexpr float gap = 10;

void panel(Ui& ui, Rect rect, float opacity = 0.95F);
/// A small dark plate behind a figure of the HUD.
void plate(Ui& ui, Rect rect);
/// The ground of a row or button, lit by its `glow`.
void row_ground(Ui& ui, Rect rect, float glow);

struct ButtonStyle {
  /// The id, where the label is not the only one of its kind or changes.
  std::string_view id;
  /// The label of a key that does the same.
  std::string_view key;
  float size = 21;
};

bool button(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style = {});
float button_width(Ui& ui, std::string_view label, const ButtonStyle& style = {});

/// These are rows with a label on the left. They return true when they change the value.
bool toggle(Ui& ui, Rect rect, std::string_view label, bool& value);
bool slider(Ui& ui, Rect rect, std::string_view label, int& value, int least, int most, int step,
            std::string_view unit);
/// Returns -1 or 1 when the player asks for the choice before or after `shown`.
int cycler(Ui& ui, Rect rect, std::string_view label, std::string_view shown);

void drop_last_letter(std::string& text);
/// A line of text that is always being typed in. `pasted` is added as if typed.
void text_field(Ui& ui, Rect rect, std::string& text, size_t most_letters, std::string_view pasted);

}  // namespace clew::ui
