#include "maze_files/pictures/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace clew::maze_files {
namespace {

/// Colours are counted in bins of five bits a part.
constexpr size_t bin_count = 1 << 15;
constexpr int least_contrast = 30;
constexpr size_t most_inks = 3;

struct Swatch {
  Colour colour;
  int64_t count = 0;
};

size_t bin_of(Colour colour) { return (colour.red >> 3) << 10 | (colour.green >> 3) << 5 | colour.blue >> 3; }

Colour middle_of_bin(size_t bin) {
  const auto part = [&](int shift) { return static_cast<uint8_t>((bin >> shift & 31) * 255 / 31); };
  return {part(10), part(5), part(0)};
}

/// Darkest first.
std::vector<Swatch> swatches_of(const Pixels& pixels) {
  std::vector<Swatch> swatches(bin_count);
  for (const Colour colour : pixels.cells) ++swatches[bin_of(colour)].count;
  for (size_t bin = 0; bin < bin_count; ++bin) swatches[bin].colour = middle_of_bin(bin);
  std::erase_if(swatches, [](const Swatch& swatch) { return swatch.count == 0; });
  std::ranges::stable_sort(swatches, {}, [](const Swatch& swatch) { return brightness_of(swatch.colour); });
  return swatches;
}

/// How many of the swatches are dark, by Otsu's method: the split that sets the two sides furthest apart.
size_t dark_count(const std::vector<Swatch>& swatches) {
  double all = 0;
  double all_light = 0;
  for (const Swatch& swatch : swatches) {
    all += static_cast<double>(swatch.count);
    all_light += static_cast<double>(swatch.count * brightness_of(swatch.colour));
  }
  double dark = 0;
  double dark_light = 0;
  double widest = -1;
  size_t best = 0;
  for (size_t count = 1; count < swatches.size(); ++count) {
    dark += static_cast<double>(swatches[count - 1].count);
    dark_light += static_cast<double>(swatches[count - 1].count * brightness_of(swatches[count - 1].colour));
    const double apart = (all_light - dark_light) / (all - dark) - dark_light / dark;
    if (dark * (all - dark) * apart * apart <= widest) continue;
    widest = dark * (all - dark) * apart * apart;
    best = count;
  }
  return best;
}

std::array<double, 3> away_from(Colour paper, Colour colour) {
  return {1.0 * colour.red - paper.red, 1.0 * colour.green - paper.green, 1.0 * colour.blue - paper.blue};
}

double product_of(const std::array<double, 3>& a, const std::array<double, 3>& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// Whether the colour is a mix of the paper and the ink, give or take a JPEG's noise.
bool has_hue(Colour colour, Colour paper, Colour ink) {
  constexpr double leeway = 0.2;
  constexpr double noise = 10;
  const auto seen = away_from(paper, colour);
  const auto full = away_from(paper, ink);
  const double along = product_of(seen, full) / std::sqrt(product_of(full, full));
  const double length = std::sqrt(product_of(seen, seen));
  return std::sqrt(std::max(0.0, length * length - along * along)) <= leeway * length + noise;
}

/// `inked` has the strongest first. A few stray pixels do not set how strong the ink is.
Palette palette_of(const std::vector<Swatch>& inked, Colour paper, bool any_hue) {
  int64_t all = 0;
  for (const Swatch& swatch : inked) all += swatch.count;
  Palette palette{paper, inked.front().colour, any_hue};
  int64_t passed = 0;
  for (const Swatch& swatch : inked) {
    if (20 * passed <= all) palette.ink = swatch.colour;
    passed += swatch.count;
  }
  // A few flat colours are not a blur, whatever they are.
  constexpr size_t most_flat_colours = 2;
  int64_t between = 0;
  for (const Swatch& swatch : inked) between += palette.strength_of(swatch.colour) < 0.8 ? swatch.count : 0;
  palette.crisp = 100 * between <= all || inked.size() <= most_flat_colours;
  return palette;
}

}  // namespace

std::vector<Palette> find_palettes(const Pixels& pixels, Shade walls) {
  std::vector<Swatch> swatches = swatches_of(pixels);
  size_t inked_count = dark_count(swatches);
  if (walls == Shade::light) {
    std::ranges::reverse(swatches);
    inked_count = swatches.size() - inked_count;
  }
  if (swatches.size() < 2) return {};
  const Colour paper =
      std::ranges::max_element(swatches.begin() + std::ptrdiff_t(inked_count), swatches.end(), {}, &Swatch::count)
          ->colour;
  const auto contrast = [&](const Swatch& swatch) {
    return (brightness_of(paper) - brightness_of(swatch.colour)) * (walls == Shade::dark ? 1 : -1);
  };
  std::erase_if(swatches, [&](const Swatch& swatch) { return contrast(swatch) < least_contrast; });
  if (swatches.empty()) return {};

  const Palette of_any_hue = palette_of(swatches, paper, true);
  std::vector<Palette> palettes;
  while (!swatches.empty() && palettes.size() < most_inks) {
    const Colour boldest = std::ranges::max(swatches, {}, [&](const Swatch& swatch) {
                             return swatch.count * contrast(swatch) * contrast(swatch);
                           }).colour;
    std::vector<Swatch> alike;
    std::vector<Swatch> others;
    for (const Swatch& swatch : swatches) (has_hue(swatch.colour, paper, boldest) ? alike : others).push_back(swatch);
    palettes.push_back(palette_of(alike, paper, false));
    swatches = std::move(others);
  }
  if (palettes.size() > 1) palettes.push_back(of_any_hue);
  return palettes;
}

maze::Walls inked_pixels(const Pixels& pixels, const Palette& palette, double least_strength) {
  std::vector<maze::Block> by_bin(bin_count);
  for (size_t bin = 0; bin < bin_count; ++bin) {
    const Colour colour = middle_of_bin(bin);
    if (palette.strength_of(colour) >= least_strength &&
        (palette.any_hue || has_hue(colour, palette.paper, palette.ink)))
      by_bin[bin] = maze::Block::wall;
  }
  auto inked = maze::Walls::like(pixels);
  std::ranges::transform(pixels.cells, inked.cells.begin(), [&](Colour colour) { return by_bin[bin_of(colour)]; });
  return inked;
}

}  // namespace clew::maze_files
