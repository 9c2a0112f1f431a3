// Letters drawn at the exact size that they are shown, and kept in one texture.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "core/fields.hpp"
#include "render/gl/texture.hpp"

namespace clew::render {

/// Lato, Comfortaa, Vollkorn and GFS Neohellenic. A letter that one lacks comes from `plain`, or else Noto Sans CJK.
CLEW_ENUM(Typeface, plain, round, book, greek)

struct Glyph {
  /// In shares of the texture.
  Rect source;
  /// In pixels from the pen, which is on the baseline.
  Rect place;
};

class Glyphs {
 public:
  Glyphs();
  ~Glyphs();

  /// How far the pen moves, in shares of the text's size.
  float advance(Typeface typeface, char32_t letter, char32_t next);

  /// `grown` pixels bolder all round, for an outline. Null when the texture is full.
  const Glyph* glyph(Typeface typeface, char32_t letter, int size, int grown);
  /// Makes room, and makes every glyph given so far useless.
  void clear();

  /// Sends new glyphs to GL.
  void upload();
  const Texture& texture() const { return texture_; }
  /// A white spot, so that plain shapes and text need no change of texture between them.
  Vec2 white() const { return Vec2(2) / Vec2(texture_.size()); }

 private:
  struct Font;
  Font& font_with(Typeface typeface, char32_t letter);
  std::optional<Pixels> find_room(Pixels size);

  std::array<std::unique_ptr<Font>, names_of<Typeface>.size()> fonts_;
  std::unordered_map<uint64_t, Glyph> glyphs_;
  std::unordered_map<uint64_t, float> advances_;
  std::vector<std::pair<Pixels, Image>> fresh_;
  Texture texture_;
  Pixels pen_{};
  int shelf_height_ = 0;
  /// Since it was last cleared.
  int draws_ = 0;
};

}  // namespace clew::render
