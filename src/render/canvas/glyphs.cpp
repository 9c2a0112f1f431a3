#include "render/canvas/glyphs.hpp"

#include <stb_truetype.h>

#include "content/assets.hpp"
#include "core/text.hpp"
#include "render/canvas/text_watch.hpp"

namespace clew::render {
namespace {

constexpr int first_side = 1024;
constexpr int largest_side = 2048;
/// A texture that fills up within so few draws, which is a few frames, cannot hold what is on the screen, and grows.
constexpr int few_draws = 200;
/// Typefaces are scaled so that a capital is this share of the text's size in all of them.
constexpr float capital_height = 0.72F;
/// A browser has each only once it is needed: the letters of the Chinese catalogue, and those of names too.
constexpr std::array<std::string_view, 2> han_paths{"fonts/han_few.ttf", "fonts/han.ttf"};

/// Each pixel takes the strongest ink within `radius`, with a soft rim.
std::vector<uint8_t> thickened(const std::vector<uint8_t>& ink, Pixels size, int radius) {
  std::vector<uint8_t> thick(ink.size());
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      const auto weight = static_cast<int>(256 * saturate(radius + 1 - std::hypot(dx, dy)));
      if (weight == 0) continue;
      const int shift = dy * size.x + dx;
      const int margin = radius * size.x + radius;
      for (int at = margin; at < size.x * size.y - margin; ++at) {
        thick[at + shift] = std::max(thick[at + shift], static_cast<uint8_t>(ink[at] * weight >> 8));
      }
    }
  }
  return thick;
}

}  // namespace

struct Glyphs::Font {
  stbtt_fontinfo info{};
  float scale = 0;

  explicit Font(std::string_view bytes) {
    stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), 0);
    int top = 0;
    stbtt_GetCodepointBox(&info, 'H', nullptr, nullptr, nullptr, &top);
    scale = capital_height / top;
  }

  int index(char32_t letter) const { return stbtt_FindGlyphIndex(&info, static_cast<int>(letter)); }
};

Glyphs::Glyphs() : texture_(Pixels(first_side)) { clear(); }
Glyphs::~Glyphs() = default;

Glyphs::Font& Glyphs::font_with(Typeface typeface, char32_t letter) {
  std::unique_ptr<Font>& font = fonts_[index_of(typeface)];
  if (!font) font = std::make_unique<Font>(content::asset("fonts/" + std::string(name_of(typeface)) + ".ttf"));
  if (font->index(letter) != 0) return *font;
  if (typeface != Typeface::plain) return font_with(Typeface::plain, letter);
  static std::array<std::optional<Font>, han_paths.size()> han_fonts;
  for (size_t index = 0; index < han_paths.size(); ++index) {
    std::optional<Font>& han = han_fonts[index];
    if (const auto bytes = content::find_asset(han_paths[index]); bytes && !han) han.emplace(*bytes);
    if (han && han->index(letter) != 0) return *han;
  }
  if (text_watch.on_missing) text_watch.on_missing(letter);
  return *font;
}

float Glyphs::advance(Typeface typeface, char32_t letter, char32_t next) {
  const uint64_t key = uint64_t{letter} << 32 | uint64_t{next} << 8 | index_of(typeface);
  if (const auto found = advances_.find(key); found != advances_.end()) return found->second;
  const Font& font = font_with(typeface, letter);
  int width = 0;
  stbtt_GetGlyphHMetrics(&font.info, font.index(letter), &width, nullptr);
  const float moved =
      font.scale * (width + stbtt_GetGlyphKernAdvance(&font.info, font.index(letter), font.index(next)));
  // Nothing is kept of a missing letter, whose typeface may yet come.
  if (font.index(letter) != 0) advances_.emplace(key, moved);
  return moved;
}

std::optional<Pixels> Glyphs::find_room(Pixels size) {
  const int side = texture_.size().x;
  if (pen_.x + size.x > side) pen_ = {0, pen_.y + std::exchange(shelf_height_, 0)};
  if (pen_.y + size.y > side || size.x > side) return std::nullopt;
  shelf_height_ = std::max(shelf_height_, size.y);
  return std::exchange(pen_, pen_ + Pixels(size.x, 0));
}

const Glyph* Glyphs::glyph(Typeface typeface, char32_t letter, int size, int grown) {
  const uint64_t key = uint64_t{letter} << 32 | static_cast<uint32_t>(size << 16 | grown << 8) | index_of(typeface);
  if (const auto found = glyphs_.find(key); found != glyphs_.end()) return &found->second;

  const Font& font = font_with(typeface, letter);
  if (font.index(letter) == 0 && letter != replacement_letter) return glyph(typeface, replacement_letter, size, grown);
  const float scale = font.scale * size;
  Pixels low;
  Pixels high;
  stbtt_GetGlyphBitmapBox(&font.info, font.index(letter), scale, scale, &low.x, &low.y, &high.x, &high.y);
  // One clear pixel lies within the glyph's edge, and one beyond it for the filter to reach, so that nothing else in
  // the texture is ever read.
  const int margin = grown + 2;
  const Pixels padded = high - low + 2 * margin;
  const std::optional<Pixels> corner = find_room(padded);
  if (!corner) return nullptr;

  std::vector<uint8_t> ink(static_cast<size_t>(padded.x) * padded.y);
  stbtt_MakeGlyphBitmap(&font.info, &ink[margin * padded.x + margin], high.x - low.x, high.y - low.y, padded.x, scale,
                        scale, font.index(letter));
  if (grown > 0) ink = thickened(ink, padded, grown);
  Image image = Image::filled(padded);
  std::ranges::transform(ink, image.texels.begin(), [](uint8_t amount) { return Texel(amount); });
  fresh_.emplace_back(*corner, std::move(image));

  const Vec2 source = Vec2(*corner + 1) / Vec2(texture_.size());
  const Vec2 drawn = padded - 2;
  const Vec2 extent = drawn / Vec2(texture_.size());
  const Vec2 place = low - margin + 1;
  return &(glyphs_[key] = {{source.x, source.y, extent.x, extent.y}, {place.x, place.y, drawn.x, drawn.y}});
}

void Glyphs::clear() {
  if (!glyphs_.empty() && draws_ < few_draws && texture_.size().x < largest_side)
    texture_ = Texture(Pixels(largest_side));
  glyphs_.clear();
  draws_ = 0;
  fresh_.clear();
  pen_ = {};
  shelf_height_ = 0;
  fresh_.emplace_back(*find_room(Pixels(4)), Image::filled(Pixels(4), Texel(255)));
}

void Glyphs::upload() {
  draws_ = std::min(draws_ + 1, few_draws);
  for (const auto& [corner, image] : fresh_) texture_.update(corner, image);
  fresh_.clear();
}

}  // namespace clew::render
