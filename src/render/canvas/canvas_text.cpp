// The canvas's text.
#include "core/text.hpp"
#include "render/canvas/canvas.hpp"
#include "render/canvas/text_watch.hpp"

namespace clew::render {
namespace {

constexpr float middle_to_baseline = 0.36F;
constexpr int largest_glyph = 320;
constexpr int widest_outline = 14;

/// Calls `visit(letter, next)`, where `next` is 0 at the end.
template <class Visit>
void for_each_letter(std::string_view text, Visit&& visit) {
  const auto take = [&] { return text.empty() ? U'\0' : take_letter(text).value_or(replacement_letter); };
  for (char32_t letter = take(); letter != 0;) {
    const char32_t next = take();
    visit(letter, next);
    letter = next;
  }
}

/// Small text is drawn at its own size. Large text comes in steps, so that a growing title does not fill the texture.
int glyph_size(float pixels) {
  constexpr float exact_up_to = 48;
  const float stepped = pixels <= exact_up_to ? pixels : std::exp2(std::ceil(std::log2(pixels) * 4) / 4);
  return std::clamp(static_cast<int>(std::lround(stepped)), 1, largest_glyph);
}

}  // namespace

float Canvas::text_width(std::string_view text, const TextStyle& style) {
  float width = 0;
  for_each_letter(text,
                  [&](char32_t letter, char32_t next) { width += glyphs_.advance(style.typeface, letter, next); });
  return width * style.size;
}

float Canvas::text(std::string_view text, Vec2 at, const TextStyle& style) {
  TextStyle fitted = style;
  float width = text_width(text, style);
  if (style.widest > 0 && width > style.widest) {
    fitted.size *= style.widest / width;
    width = style.widest;
  }
  if (style.colour.a * state_.opacity <= 0) return width;
  const Vec2 pen = at + Vec2(-width * static_cast<float>(style.align) / 2, fitted.size * middle_to_baseline);
  if (text_watch.on_drawn) {
    const Rect place{pen.x, at.y - fitted.size / 2, width, fitted.size};
    text_watch.on_drawn({text, to_pixels(place), state_.clip, fitted.size / style.size});
  }
  if (fitted.size * pixels_per_unit() < 1) return width;
  if (style.outline > 0) add_letters(text, pen, fitted, style.outline, faded(style.outline_colour, style.colour.a));
  add_letters(text, pen, fitted, 0, style.colour);
  return width;
}

void Canvas::add_letters(std::string_view text, Vec2 pen, const TextStyle& style, float outline, Colour colour) {
  use(glyphs_.texture());
  const float pixels = style.size * pixels_per_unit();
  const int size = glyph_size(pixels);
  const int grown = std::min(static_cast<int>(std::ceil(outline * size / style.size)), widest_outline);
  // Upright text sits on whole pixels, which keeps it sharp.
  const bool snaps = state_.across.y == 0 && state_.across.x == state_.down.y && std::abs(pixels - size) <= 0.5F;
  const Vec2 across = snaps ? Vec2(1, 0) : state_.across * style.size / static_cast<float>(size);
  const Vec2 down = snaps ? Vec2(0, 1) : state_.down * style.size / static_cast<float>(size);
  const Texel texel = ink(colour);
  for_each_letter(text, [&](char32_t letter, char32_t next) {
    const Vec2 origin = snaps ? glm::round(to_pixels(pen)) : to_pixels(pen);
    pen.x += glyphs_.advance(style.typeface, letter, next) * style.size;
    if (letter == U' ') return;
    const Glyph* glyph = glyphs_.glyph(style.typeface, letter, size, grown);
    if (glyph == nullptr) {
      flush();
      glyphs_.clear();
      glyph = glyphs_.glyph(style.typeface, letter, size, grown);
    }
    if (glyph == nullptr) return;
    const auto corner = [&](float x, float y) {
      const Vec2 offset = glyph->place.at(x, y);
      return Corner{{origin + across * offset.x + down * offset.y, 0}, glyph->source.at(x, y), texel};
    };
    add_quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
  });
}

}  // namespace clew::render
