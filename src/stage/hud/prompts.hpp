// Short tips at the foot of the screen, shown at the moment of need until the player has learnt them.
#pragma once

#include <map>
#include <string>

#include "stage/view/view.hpp"

namespace clew::stage {

class Prompts {
 public:
  static constexpr float usual_seconds = 4.5F;

  explicit Prompts(const Stage& stage) : stage_(stage) {}

  /// `key` names a phrase, which may show keys: "Hold {action} to shield". It replaces any tip on show. A player is
  /// shown it only `times` times, in all their runs.
  void offer(const std::string& key, int times = 1, float seconds = usual_seconds);
  /// For what an old hand needs too, such as that time is short: it is shown `times` times in each run.
  void warn(const std::string& key, int times = 1, float seconds = usual_seconds);
  /// The player has done what it says: it goes for this run, and for good if they have seen it.
  void retire(const std::string& key);
  /// What it says no longer holds: it goes, and may be offered again.
  void withdraw(const std::string& key);
  bool idle() const { return left_ <= 0; }

  void animate(float dt);
  /// Only for a person who is playing, since what is drawn counts as seen. `anchor` is as a panel's.
  void draw(Vec2 anchor = {0.5F, 1});

 private:
  struct Tip {
    /// In earlier runs too.
    int offered = 0;
    bool lasts = false;
    bool seen = false;
  };

  void show(const std::string& key, int times, float seconds, bool lasts);

  const Stage& stage_;
  std::map<std::string, Tip> tips_;
  std::string key_;
  float age_ = 0;
  float left_ = 0;
  bool counted_ = false;
};

}  // namespace clew::stage
