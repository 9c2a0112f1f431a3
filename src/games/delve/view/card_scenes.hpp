// The cards that stop the walk: a level's reward, and a find.
#pragma once

#include "games/delve/rules/events.hpp"
#include "games/delve/view/scene.hpp"

namespace clew::delve {

/// It stays until the reward is chosen.
class RewardScene final : public Scene {
 public:
  explicit RewardScene(Context& context) : context_(context) {}

  void take_input(Rect screen) override;
  void animate(const stage::Moment& moment) override { age_ += moment.dt; }
  void draw(Rect screen, const stage::Moment& moment) override;

 private:
  Context& context_;
  float age_ = 0;
  bool has_focus_ = false;
};

/// For the newest item in the pack, and what lay with it.
class LootScene final : public Scene {
 public:
  LootScene(Context& context, const SuppliesFound& supplies) : context_(context), supplies_(supplies) {}

  /// The focus starts on wearing the find where that loses nothing, and otherwise on keeping it.
  void take_input(Rect screen) override;
  void animate(const stage::Moment& moment) override;
  void draw(Rect screen, const stage::Moment& moment) override;
  bool takes_back_key() const override { return true; }
  bool is_over() const override { return done_; }

 private:
  void focus_on_a_gain() const;

  Context& context_;
  SuppliesFound supplies_;
  float age_ = 0;
  bool has_focus_ = false;
  bool done_ = false;
};

}  // namespace clew::delve
