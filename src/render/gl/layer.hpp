// A picture that is drawn into.
#pragma once

#include "render/gl/texture.hpp"

namespace clew::render {

class Layer {
 public:
  enum class Kind : uint8_t { flat, with_depth, antialiased, depth_only };

  /// Keeps what it holds unless the size or kind changes.
  void reshape(Pixels size, Kind kind = Kind::flat);

  /// Makes it the target, all of it.
  void bind() const;
  /// An antialiased layer must be resolved before its picture is read.
  void resolve() const;

  Kind kind() const { return kind_; }
  Pixels size() const { return texture_.size(); }
  const Texture& texture() const { return texture_; }
  /// GL's rows run upwards, so the picture is flipped to come out upright.
  Picture picture() const { return {&texture_, {0, 1, 1, -1}}; }
  Image read() const;

 private:
  Kind kind_ = Kind::flat;
  Texture texture_;
  Handle framebuffer_;
  Handle depth_;
  Handle samples_;
  Handle sampled_framebuffer_;
};

/// From now on, to the whole of that framebuffer. 0 is the screen.
void draw_to(uint32_t framebuffer, Pixels size);
/// Keeps drawing within a part of the target, given in whole pixels from its top left.
void scissor(Rect part, Pixels target);

/// Upright. Framebuffer 0 is the screen.
Image read_pixels(uint32_t framebuffer, Pixels size);

}  // namespace clew::render
