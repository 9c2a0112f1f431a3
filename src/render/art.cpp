#include "render/art.hpp"

#include "content/assets.hpp"
#include "content/script.hpp"
#include "core/error.hpp"
#include "core/memory.hpp"
#include "render/scene/relief.hpp"

namespace clew::render {
namespace {

/// "games/x/icons#key" as a sheet of that one region.
Sheet load_region(std::string_view name) {
  const size_t mark = name.find('#');
  const Sheet sheet = load_sheet(name.substr(0, mark));
  for (const auto& [region, pixels] : sheet.regions) {
    if (region == name.substr(mark + 1))
      return {sheet.image.cropped(pixels.at(0, 0), pixels.size()), {{region, {0, 0, pixels.w, pixels.h}}}};
  }
  throw Error("there is no picture " + in_quotes(name));
}

}  // namespace

Sheet load_sheet(std::string_view path) {
  Sheet sheet{decode_png(content::asset(std::string(path) + ".png"))};
  drop_read_once_pages();
  for (content::ScriptLine& line : content::script_asset(std::string(path) + ".regions")) {
    // A braced list is read from left to right.
    sheet.regions.push_back({line.word(), {line.number(), line.number(), line.number(), line.number()}});
  }
  return sheet;
}

Tiles::Tiles(const Sheet& sheet, bool halved) {
  require(!sheet.regions.empty(), "a sheet of tiles needs named regions");
  std::vector<Image> layers;
  for (const auto& [name, pixels] : sheet.regions) {
    require(pixels.size() == sheet.regions.front().pixels.size(), "the tiles of a sheet must be of one size");
    layers.push_back(sheet.image.cropped(pixels.at(0, 0), pixels.size()));
    names_.push_back(name);
  }
  if (names_.back() == "grain" && layers.size() > 1) {
    const Image grain = std::move(layers.back());
    layers.pop_back();
    names_.pop_back();
    for (Image& tile : layers) tile = with_relief(std::move(tile), grain);
  } else if (halved) {
    for (Image& tile : layers) tile = tile.halved();
  }
  texture_ = Texture::of_layers(layers);
}

float Tiles::layer(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end()) throw Error("there is no tile " + in_quotes(name));
  return static_cast<float>(found - names_.begin());
}

Texture Art::texture_of(Sheet sheet) const {
  if (sheet.regions.empty()) return Texture(sheet.image);
  return small_screen_ ? Texture::without_largest(std::move(sheet.image)) : Texture(sheet.image, {.mipmaps = true});
}

void Art::fit_small_screen(bool small) {
  if (std::exchange(small_screen_, small) == small) return;
  for (auto& [path, texture] : textures_) texture = texture_of(load_sheet(path));
  for (auto& [path, tiles] : tiles_) tiles = Tiles(load_sheet(path), small);
  for (auto& [name, texture] : cut_outs_) texture = texture_of(load_region(name));
}

Picture Art::picture(std::string_view name) {
  if (const auto found = pictures_.find(name); found != pictures_.end()) return found->second;
  const std::string path(name.substr(0, name.find('#')));
  if (textures_.contains(path)) throw Error("there is no picture " + in_quotes(name));

  Sheet sheet = load_sheet(path);
  const auto regions = sheet.regions;
  const Picture whole{&textures_.try_emplace(path, texture_of(std::move(sheet))).first->second};
  pictures_[path] = whole;
  const Rect all{0, 0, whole.size().x, whole.size().y};
  for (const auto& [region, pixels] : regions)
    pictures_[std::string(path).append("#").append(region)] = whole.cropped(all.share_of(pixels));
  return picture(name);
}

Picture Art::cut_out(std::string_view name) {
  if (const auto found = cut_outs_.find(name); found != cut_outs_.end()) return {&found->second};
  return {&cut_outs_.try_emplace(std::string(name), texture_of(load_region(name))).first->second};
}

const Tiles& Art::tiles(std::string_view path) {
  if (const auto found = tiles_.find(path); found != tiles_.end()) return found->second;
  return tiles_.try_emplace(std::string(path), load_sheet(path), small_screen_).first->second;
}

const Model& Art::model(std::string_view path) {
  if (const auto found = models_.find(path); found != models_.end()) return found->second;
  const std::string file = std::string(path) + ".model";
  return models_.try_emplace(std::string(path), parse_model(content::asset(file), file)).first->second;
}

void Art::forget(std::string_view prefix) {
  const auto matches = [&](const auto& entry) { return entry.first.starts_with(prefix); };
  std::erase_if(pictures_, matches);
  std::erase_if(textures_, matches);
  std::erase_if(tiles_, matches);
  std::erase_if(models_, matches);
}

}  // namespace clew::render
