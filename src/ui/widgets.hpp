// Panels, buttons and the other widgets. Each is drawn and asked in one call.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace clew::ui {

constexpr float row_height = 50;
constexpr float gap = 10;
constexpr float corner_radius = 12;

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
  /// One of assets/signs.txt. With it the label stands to the left, and without it in the middle.
  std::string_view sign;
  /// A few quiet words at the right, where there is room.
  std::string_view note;
};

bool button(Ui& ui, Rect rect, std::string_view label, const ButtonStyle& style = {});
float button_width(Ui& ui, std::string_view label, const ButtonStyle& style = {});

/// These are rows with a label on the left. They return true when they change the value.
bool toggle(Ui& ui, Rect rect, std::string_view label, bool& value);
bool slider(Ui& ui, Rect rect, std::string_view label, int& value, int least, int most, int step,
            std::string_view unit);
/// Returns -1 or 1 when the player asks for the choice before or after `shown`.
/// It needs an `id` only if its label changes.
int cycler(Ui& ui, Rect rect, std::string_view label, std::string_view shown, std::string_view id = {});

/// -1 or 1 for a left or right that is meant for `spot`.
int take_sideways(Ui& ui, const Hotspot& spot);
/// `index` moved by -1, 0 or 1 in a ring of `count`.
inline size_t cycled(size_t index, int step, size_t count) { return (index + count + step) % count; }

/// Takes this frame's typing into `text`, and then `pasted` as if it were typed.
void type_into(Ui& ui, std::string& text, size_t most_letters, std::string_view pasted);
void text_field(Ui& ui, Rect rect, std::string_view text);

}  // namespace clew::ui
