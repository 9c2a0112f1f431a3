// Short tips at the foot of the screen, shown at the moment of need.
#pragma once

#include <map>
#include <string>

#include "stage/view/view.hpp"

namespace clew::stage {

class Prompts {
 public:
  Prompts() = default;
  /// A game that has no touch controls in the bottom corners need not keep clear of them.
  explicit Prompts(bool clears_thumbs) : clears_thumbs_(clears_thumbs) {}

  /// `key` names a phrase, which may show keys: "Hold {action} to shield". It replaces any tip on show, and is itself
  /// shown only `times` times in a run.
  void offer(const std::string& key, int times = 1, float seconds = 4.5F);
  /// The player has done what it says: it goes, and does not come back.
  void retire(const std::string& key);
  /// What it says no longer holds: it goes, and may be offered again.
  void withdraw(const std::string& key);
  bool idle() const { return left_ <= 0; }

  void animate(float dt);
  /// `above` is how far it keeps from the screen's bottom edge.
  void draw(const Stage& stage, float above = 34) const;

 private:
  bool clears_thumbs_ = true;
  std::map<std::string, int> shown_;
  std::string key_;
  float age_ = 0;
  float left_ = 0;
};

}  // namespace clew::stage
