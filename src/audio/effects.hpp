// What is done to a signal once it is made: filters, reverb, and the guard on the final mix.
#pragma once

#include <array>
#include <vector>

#include "audio/block.hpp"
#include "audio/patch.hpp"

namespace clew::audio {

/// A state-variable filter, which stays stable while its cutoff moves.
class ResonantFilter {
 public:
  void run(Samples& samples, Filter kind, float hertz, float q);

 private:
  float band_ = 0, low_ = 0;
};

/// Takes away treble, as a wall or water does.
class Muffler {
 public:
  /// `amount` runs from 0 to 1.
  void run(Block& block, float amount);

 private:
  ResonantFilter left_, right_;
  float blend_ = 0;
};

/// Four delays that feed one another, behind a chain of diffusers.
class Reverb {
 public:
  Reverb();
  /// Adds the echoes of `in` to `out`.
  void run(const Block& in, Block& out);

 private:
  /// A whole number of blocks would ring, so the length is any number of samples above one block.
  class Delay {
   public:
    explicit Delay(size_t length = 0) : ring_(length) {}
    Samples read() const;
    void write(const Samples& samples);

   private:
    std::vector<float> ring_;
    size_t at_ = 0;
  };

  Samples diffused(const Block& in);

  std::array<Delay, 4> diffusers_, lines_;
  std::array<float, 4> damped_{};
};

/// Removes any offset and holds the mix under `ceiling`. It looks one block ahead, so it is one block late.
class Limiter {
 public:
  static constexpr float ceiling = 0.9F;

  Block run(Block next);

 private:
  Block waiting_;
  float waiting_allows_ = 1, gain_ = 1;
  float left_offset_ = 0, right_offset_ = 0;
};

}  // namespace clew::audio
