// The card of an event in a dead end: two answers, or walking away.
#pragma once

#include "games/delve/view/scene.hpp"

namespace clew::delve {

class EventScene final : public Scene {
 public:
  EventScene(Context& context, Incident incident) : context_(context), incident_(incident) {}

  /// The focus starts on walking away, so that a hasty press pays no price.
  void take_input(Rect screen) override;
  void animate(const stage::Moment& moment) override { age_ += moment.dt; }
  void draw(Rect screen, const stage::Moment& moment) override;
  bool takes_back_key() const override { return true; }
  bool is_over() const override { return left_; }

 private:
  /// The two answers, and then walking away.
  static constexpr size_t row_count = 3;

  struct Layout {
    explicit Layout(Rect screen);

    Rect panel, picture, words;
    std::array<Rect, row_count> rows;
  };

  /// Gives whether it was chosen.
  bool run_row(Rect row, size_t index) const;
  void draw_answer(Rect row, int32_t answer) const;

  Context& context_;
  Incident incident_;
  float age_ = 0;
  bool has_focus_ = false;
  bool left_ = false;
};

}  // namespace clew::delve
