#include "render/gl/stretch.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "render/gl/dialect.hpp"
#include "render/gl/pixel_bytes.hpp"
#include "render/gl/rims.hpp"
#include "render/gl/smoothing.hpp"
#include "render/graphics.hpp"

namespace clew::render {
namespace {

/// GL_BGRA_EXT, which is llvmpipe's order for a screen.
constexpr GLenum screen_format = 0x80E1;
/// The picture is made a strip at a time, so that it stays in the processor's cache.
constexpr int strip_rows = 24;

/// The two source pixels that a target pixel lies between, and the second's share in 256ths.
struct Tap {
  int first;
  int second;
  uint16_t share;
};

Tap tap_for(int index, int from, int to) {
  const float place = std::max((index + 0.5F) * from / to - 0.5F, 0.F);
  const auto first = static_cast<int>(place);
  return {first, std::min(first + 1, from - 1), static_cast<uint16_t>((place - first) * 256)};
}

/// From RGBA to BGRA as well.
uint32_t blend_and_swap(uint32_t first, uint32_t second, uint32_t share) {
  const uint32_t red_blue = ((first & 0xFF00FF) * (256 - share) + (second & 0xFF00FF) * share) & 0xFF00FF00;
  const uint32_t green = ((first & 0xFF00) * (256 - share) + (second & 0xFF00) * share) & 0xFF0000;
  return 0xFF000000 | red_blue << 8 | green >> 8 | red_blue >> 24;
}

/// A quarter of the way from `from` to `to`, as two averages whose roundings cancel.
inline PixelBytes quarter_way(PixelBytes from, PixelBytes to) { return average(from, ~average(~from, ~to)); }

/// It reads and writes up to `pixels_at_once` past the end of each row.
void blend_rows(const uint32_t* first, const uint32_t* second, uint16_t share, std::span<uint32_t> out) {
  if (share == 192) return blend_rows(second, first, 64, out);
  const auto each = [&](auto blend) {
    for (size_t x = 0; x < out.size(); x += pixels_at_once)
      put_bytes(&out[x], blend(bytes_at(first + x), bytes_at(second + x)));
  };
  if (share == 64) return each([](PixelBytes a, PixelBytes b) { return quarter_way(a, b); });
  // Red and blue, and then green and alpha, each in two bytes.
  using Pairs = uint16_t __attribute__((vector_size(sizeof(PixelBytes))));
  const uint16_t rest = 256 - share;
  each([&](PixelBytes a, PixelBytes b) {
    const auto from = std::bit_cast<Pairs>(a);
    const auto to = std::bit_cast<Pairs>(b);
    const Pairs low = ((from & 0xFF) * rest + (to & 0xFF) * share) >> 8;
    const Pairs high = ((from >> 8) * rest + (to >> 8) * share) & 0xFF00;
    return std::bit_cast<PixelBytes>(low | high);
  });
}

using FourPixels = uint32_t __attribute__((vector_size(4 * sizeof(uint32_t))));

/// `blend_and_swap` with a share of a quarter.
inline FourPixels quarter_and_swap(const uint32_t* firsts, const uint32_t* seconds) {
  const auto quarter = std::bit_cast<FourPixels>(quarter_way(bytes_at(firsts), bytes_at(seconds)));
  return 0xFF000000 | (quarter & 0xFF) << 16 | (quarter & 0xFF00) | (quarter >> 16 & 0xFF);
}

/// Makes two pixels of each from the second on, as far as whole fours go. Gives the first that is left.
int double_inside(const uint32_t* source, int width, uint32_t* out) {
  int x = 1;
  for (; x + 4 < width; x += 4) {
    const FourPixels left = quarter_and_swap(source + x, source + x - 1);
    const FourPixels right = quarter_and_swap(source + x, source + x + 1);
    const FourPixels low = __builtin_shufflevector(left, right, 0, 4, 1, 5);
    const FourPixels high = __builtin_shufflevector(left, right, 2, 6, 3, 7);
    std::memcpy(out + 2 * x, &low, sizeof low);
    std::memcpy(out + 2 * x + 4, &high, sizeof high);
  }
  return x;
}

/// A picture's rows at another width. It keeps the last odd and the last even one that were asked for.
class WideRows {
 public:
  WideRows(std::span<const uint32_t> picture, int from, int to) : picture_(picture), from_(from), taps_(to) {
    for (int x = 0; x < to; ++x) taps_[x] = tap_for(x, from, to);
    for (Kept& kept : kept_) kept.pixels.resize(to + pixels_at_once);
  }

  const uint32_t* row(int y) {
    Kept& kept = kept_[y % 2];
    if (std::exchange(kept.y, y) == y) return kept.pixels.data();
    const uint32_t* source = &picture_[static_cast<size_t>(y) * from_];
    uint32_t* out = kept.pixels.data();
    const auto blend = [&](int first, int end) {
      for (const Tap& tap : std::span(taps_).subspan(first, end - first))
        out[first++] = blend_and_swap(source[tap.first], source[tap.second], tap.share);
    };
    const auto to = static_cast<int>(taps_.size());
    if (to == 2 * from_) {
      blend(0, 2);
      blend(2 * double_inside(source, from_, out), to);
    } else {
      blend(0, to);
    }
    return out;
  }

 private:
  struct Kept {
    int y = -1;
    std::vector<uint32_t> pixels;
  };

  std::span<const uint32_t> picture_;
  int from_;
  std::vector<Tap> taps_;
  std::array<Kept, 2> kept_;
};

}  // namespace

bool copies_are_free() {
  static const bool free = Graphics::is_software() && is_gl_es() &&
                           std::string_view(reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS)))
                                   .find("GL_EXT_texture_format_BGRA8888") != std::string_view::npos;
  return free;
}

void make_screen_like(Handle& texture, Handle& framebuffer, Pixels size) {
  texture = Handle(Handle::Kind::texture);
  framebuffer = Handle(Handle::Kind::framebuffer);
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexImage2D(GL_TEXTURE_2D, 0, screen_format, size.x, size.y, 0, screen_format, GL_UNSIGNED_BYTE, nullptr);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.id());
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
}

void copy_flipped(Pixels size, Pixels from, Pixels to) {
  glDisable(GL_SCISSOR_TEST);
  glBlitFramebuffer(from.x, from.y + size.y, from.x + size.x, from.y, to.x, to.y, to.x + size.x, to.y + size.y,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Stretch::onto_screen(const Layer& layer, ScreenPart part, Manner manner) {
  const Pixels screen = part.size;
  if (std::exchange(size_, screen) != screen) make_screen_like(texture_, framebuffer_, {screen.x, strip_rows});
  const Pixels from = layer.size();
  small_.resize(static_cast<size_t>(from.x) * from.y);
  layer.bind();
  glReadPixels(0, 0, from.x, from.y, GL_RGBA, GL_UNSIGNED_BYTE, small_.data());
  for (auto row = small_.begin(); manner.mirrored && row != small_.end(); row += from.x)
    std::reverse(row, row + from.x);
  const auto apply = [&](auto filter) {
    filtered_.resize(small_.size());
    filter(small_, from.x, filtered_);
    small_.swap(filtered_);
  };
  if (manner.rimmed) apply(draw_rims);
  if (layer.kind() == Layer::Kind::with_depth && from.x < screen.x) apply(smooth_steps);

  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  WideRows wide(small_, from.x, screen.x);
  const auto width = static_cast<size_t>(screen.x);
  std::vector<uint32_t> strip(width * strip_rows + pixels_at_once);
  for (int top = 0; top < screen.y; top += strip_rows) {
    const int rows = std::min(strip_rows, screen.y - top);
    for (int row = 0; row < rows; ++row) {
      const Tap tap = tap_for(screen.y - 1 - top - row, from.y, screen.y);
      blend_rows(wide.row(tap.first), wide.row(tap.second), tap.share, {&strip[row * width], width});
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, screen.x, rows, screen_format, GL_UNSIGNED_BYTE, strip.data());
    copy_flipped({screen.x, rows}, {}, part.lower_left + Pixels(0, screen.y - top - rows));
  }
}

}  // namespace clew::render
