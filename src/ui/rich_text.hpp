// Wrapped text in which `{action}` is drawn as the key that the player has for it, and `*words*` stand out.
#pragma once

#include <string_view>

#include "ui/ui.hpp"

namespace clew::ui {

/// From the top of `box`, whose height is ignored. Both give the size that the text takes.
Vec2 paragraph(Ui& ui, std::string_view text, Rect box, const render::TextStyle& style);
Vec2 measure_paragraph(Ui& ui, std::string_view text, float width, const render::TextStyle& style);

/// As it is read out: with no marks, and with the keys' names.
std::string plain_text(const Ui& ui, std::string_view text);

/// Makes a player's own text, or a file's name, show as it is.
std::string literal(std::string_view text);

/// `at` is the middle of its left edge. Returns its width.
float key_cap(Ui& ui, std::string_view label, Vec2 at, float size);
float key_cap_width(Ui& ui, std::string_view label, float size);

}  // namespace clew::ui
