// The frame that menus share: a panel with a heading, a body, and buttons that wrap along its foot.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/scroller.hpp"

namespace clew::ui {

struct Choice {
  std::string label;
  std::function<void()> act;
  /// The label of a key that does the same.
  std::string key;
  /// Where the label changes.
  std::string id;
};

/// How high `choices` are in rows of `width`.
float choices_height(Ui& ui, const std::vector<Choice>& choices, float width);
/// Fills each row from side to side.
void choice_rows(Ui& ui, const std::vector<Choice>& choices, Rect box);

struct PageStyle {
  std::string heading;
  float width = 640;
  /// Left out, the page is as high as its body needs.
  float height = HUGE_VALF;
  /// Across the screen: 0 at the left, 1 at the right.
  float across = 0.5F;
  float down = 0.5F;
  /// The foot's first button starts with the focus, and not the body's.
  bool foot_first = false;
};

class Page {
 public:
  /// `body` takes its rows off the top of the column, which scrolls if they do not fit.
  void draw(Ui& ui, const PageStyle& style, const std::function<void(Rect& column)>& body,
            const std::vector<Choice>& foot = {});
  void rewind() { scroller_.rewind(); }

 private:
  Scroller scroller_;
  bool measured_ = false;
};

/// Each takes what it needs off the top of `column`.
void add_paragraph(Ui& ui, Rect& column, std::string_view text, const render::TextStyle& style, float after = 12);
bool add_button(Ui& ui, Rect& column, std::string_view label, std::string_view key = {});
Rect add_row(Rect& column);

}  // namespace clew::ui
