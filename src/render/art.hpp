// The pictures and models of the asset packs, loaded when first asked for.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "render/gl/texture.hpp"
#include "render/models/model.hpp"

namespace clew::render {

struct Region {
  std::string name;
  Rect pixels;
};

/// An SVG as the build baked it.
struct Sheet {
  Image image;
  std::vector<Region> regions;
};

/// `path` is without ".svg".
Sheet load_sheet(std::string_view path);

/// A sheet's regions, all of one size, as the layers of one repeating texture.
class Tiles {
 public:
  /// A relief is never halved, since its slopes depend on its size.
  Tiles(const Sheet& sheet, bool halved);

  const Texture& texture() const { return texture_; }
  /// Throws an Error for an unknown name.
  float layer(std::string_view name) const;

 private:
  Texture texture_;
  std::vector<std::string> names_;
};

/// What it returns stays valid until `forget` is called for it.
class Art {
 public:
  /// "games/x/logo" for a whole SVG, or "games/x/icons#key" for a region of one.
  Picture picture(std::string_view name);
  /// A region of a sheet, kept for good in a texture of its own, for where the rest of the sheet is not wanted.
  Picture cut_out(std::string_view name);
  const Tiles& tiles(std::string_view path);
  /// `path` is without ".model".
  const Model& model(std::string_view path);

  /// Sheets with regions are drawn for twice the pixels that a small screen has, so there they are kept at half size.
  /// A change loads them again, and what was returned stays valid. One without regions is a backdrop, and has no
  /// mipmaps.
  void fit_small_screen(bool small);

  /// Frees all whose path starts with `prefix`.
  void forget(std::string_view prefix);

 private:
  template <class T>
  using ByName = std::map<std::string, T, std::less<>>;

  Texture texture_of(Sheet sheet) const;

  bool small_screen_ = true;
  ByName<Texture> textures_;
  ByName<Texture> cut_outs_;
  ByName<Picture> pictures_;
  ByName<Tiles> tiles_;
  ByName<Model> models_;
};

}  // namespace clew::render
