// The frame that menus share: a panel with a heading, a body, and buttons that wrap along its foot.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/scroller.hpp"

namespace clew::ui {

/// A button as data. The fields are those of ButtonStyle.
struct Choice {
  std::string_view sign;
  std::string label;
  std::function<void()> act;
  std::string key;
  std::string id;
  std::string note;
  /// In `choice_rows`, it begins a row even where the last has room.
  bool starts_row = false;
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

constexpr float caption_gap = 14;

/// Each takes what it needs off the top of `column`.
void add_paragraph(Ui& ui, Rect& column, std::string_view text, const render::TextStyle& style, float after = 12);
void add_grid(Ui& ui, Rect& column, const std::vector<Choice>& choices, int columns = 1);
/// A picture of `side`, with a paragraph beside it.
void add_captioned(Ui& ui, Rect& column, const render::Picture& picture, float side, std::string_view text,
                   const render::TextStyle& style, float opacity = 1);
Rect add_row(Rect& column);

}  // namespace clew::ui
