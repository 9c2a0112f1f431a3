// The fish's eggs as they are seen: the string behind it, and those that hatch at home.
#pragma once

#include <deque>

#include "games/deep/view/brush.hpp"

namespace clew::deep {

class Brood {
 public:
  Brood(Vec2 leader, Vec2 nest, int carried, int hatched);

  void animate(Vec2 leader, float dt);
  void take(Vec2 from) { string_.push_back(from); }
  void drop(size_t eggs) { string_.resize(string_.size() - std::min(eggs, string_.size())); }
  /// The whole string settles round the nest, and hatches one egg after another.
  void hatch();
  /// Makes it show these counts, whatever it showed before.
  void match(int carried, int hatched);

  void draw(const Brush& brush) const;

 private:
  struct Fry {
    Vec2 at;
    /// Seconds since it hatched; below zero it is still an egg.
    float age;
  };

  Vec2 place_of_fry(size_t index, float age) const;

  Vec2 nest_;
  /// Where the leader has been, latest first and evenly spaced.
  std::deque<Vec2> wake_;
  std::vector<Vec2> string_;
  std::vector<Fry> fry_;
};

}  // namespace clew::deep
