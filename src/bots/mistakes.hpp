// Decides, once a decision, whether a bot gets it right.
#pragma once

#include "bots/limits.hpp"
#include "core/random.hpp"

namespace clew::bots {

/// A late decision waits one more reaction time. A wrong one takes another of the moves on offer.
enum class Mistake : uint8_t { none, late, wrong };

class Mistakes {
 public:
  Mistakes(Skill skill, Seed seed)
      : one_in_(limits_of(skill).mistake_one_in), random_(Random::stream(seed, "mistakes")) {}

  Mistake draw() {
    if (one_in_ == 0 || !random_.chance(1, one_in_)) return Mistake::none;
    return random_.chance(1, 2) ? Mistake::late : Mistake::wrong;
  }

  /// Which of `count` moves is made in place of the `meant` one.
  int32_t instead_of(int32_t meant, int32_t count) {
    return count < 2 ? meant : (meant + 1 + random_.below(count - 1)) % count;
  }

 private:
  int32_t one_in_;
  Random random_;
};

}  // namespace clew::bots
