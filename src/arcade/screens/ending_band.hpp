// The band that rises along the foot of the screen when a run is over, and leaves its last scene in sight.
#pragma once

#include "arcade/screens/verdict.hpp"
#include "ui/page.hpp"

namespace clew::arcade {

/// Takes its rows off the top of the column.
using Rows = std::function<void(Rect& column)>;

class EndingBand {
 public:
  struct Contents {
    Verdict verdict;
    /// To the right of the verdict, or under it where the band is narrow.
    Rows beside;
    float beside_width = 0;
    Rows below;
    /// Four at most. The first has the focus.
    std::vector<ui::Choice> buttons;
  };

  explicit EndingBand(Arcade& arcade) : arcade_(arcade) {}

  /// Seconds since it began to rise.
  float age() const { return age_; }
  /// For the screen's own `enter`.
  void enter();
  /// The back key goes home.
  void draw(const Contents& contents);

 private:
  Arcade& arcade_;
  float age_ = 0;
  ui::Page page_;
};

ui::Choice home_choice(Arcade& arcade);
/// Leads to a page with what the band has no room for.
ui::Choice more_choice(Arcade& arcade, ui::PageStyle style, Rows body);

}  // namespace clew::arcade
