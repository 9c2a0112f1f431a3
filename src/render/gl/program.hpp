// Shaders, compiled from the asset files when first used.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "render/gl/handle.hpp"
#include "render/gl/texture.hpp"

namespace clew::render {

/// What a game hands to a shader of its own: `uniform vec4 inputs[8]`, and the samplers `extra0` and `extra1`.
struct ShaderInputs {
  std::array<Vec4, 8> values{};
  std::array<const Texture*, 2> textures{};
};

/// The texture unit of each sampler name.
enum Unit : uint8_t { picture_unit, light_grid_unit, shadow_map_unit, extra_unit };

class Program {
 public:
  /// The file holds both stages, under `#ifdef VERTEX`, and may `#include "path"`. Throws an Error with the log.
  Program(std::string_view path, std::string_view defines);

  void use() const;
  /// These need the program to be in use. A name that the shader lacks is ignored.
  void set(const char* name, Vec4 value) const { set(name, std::span(&value, 1)); }
  void set(const char* name, std::span<const Vec4> values) const;
  void set(const ShaderInputs& inputs) const;

 private:
  Handle handle_;
  mutable std::map<std::string, int, std::less<>> locations_;
};

class Programs {
 public:
  /// `defines` are names with spaces between them.
  const Program& get(std::string_view path, std::string_view defines = {});
  size_t size() const { return programs_.size(); }
  void forget() { programs_.clear(); }
  /// Once a frame. After one in which nothing was compiled, it lets the driver free its compiler: 6 MB in Mesa.
  void end_frame();

 private:
  std::map<std::string, Program, std::less<>> programs_;
  bool compiled_ = false;
  bool holds_compiler_ = false;
};

}  // namespace clew::render
