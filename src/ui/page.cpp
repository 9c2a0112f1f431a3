#include "ui/page.hpp"

#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::ui {
namespace {

constexpr float margin = 18;
constexpr float page_padding = 26;
constexpr float heading_size = 34;
constexpr float heading_height = 44;
/// A foot that would take more of the screen's height scrolls with the body.
constexpr float largest_foot = 0.3F;

float width_of(Ui& ui, const Choice& choice) { return button_width(ui, choice.label, {.key = choice.key}); }

std::vector<std::span<const Choice>> in_rows(Ui& ui, std::span<const Choice> choices, float width) {
  std::vector<std::span<const Choice>> rows;
  while (!choices.empty()) {
    size_t count = 1;
    for (float used = width_of(ui, choices[0]); count < choices.size(); ++count) {
      used += gap + width_of(ui, choices[count]);
      if (used > width) break;
    }
    // One button alone in the last row would look like the main one.
    if (count > 2 && choices.size() == count + 1 &&
        width_of(ui, choices[count - 1]) + gap + width_of(ui, choices[count]) <= width)
      --count;
    rows.push_back(choices.first(count));
    choices = choices.subspan(count);
  }
  return rows;
}

}  // namespace

float choices_height(Ui& ui, const std::vector<Choice>& choices, float width) {
  return std::max(in_rows(ui, choices, width).size() * (row_height + gap) - gap, 0.F);
}

void choice_rows(Ui& ui, const std::vector<Choice>& choices, Rect box) {
  for (const std::span<const Choice> row : in_rows(ui, choices, box.w)) {
    Rect line = add_row(box);
    float spare = line.w + gap;
    for (const Choice& choice : row) spare -= width_of(ui, choice) + gap;
    for (const Choice& choice : row) {
      const Rect rect = line.take_left(width_of(ui, choice) + spare / row.size(), gap);
      if (button(ui, rect, choice.label, {.id = choice.id, .key = choice.key})) choice.act();
    }
  }
}

void Page::draw(Ui& ui, const PageStyle& style, const std::function<void(Rect& column)>& body,
                const std::vector<Choice>& foot) {
  const Ui::Zoomed zoomed = ui.zoom();
  const float shrink = 1 / ui.text_scale;
  const Rect room = zoomed.screen.inset(margin * shrink);
  const float inset = page_padding * std::sqrt(shrink);
  // On a phone held upright, a strip of spare room beside the page is of no use.
  const float width = room.w < room.h && style.width > room.w * 0.6F ? room.w : std::min(style.width, room.w);
  const float foot_height = choices_height(ui, foot, width - 2 * inset);
  const bool pinned = !foot.empty() && foot_height < room.h * largest_foot;
  const float feet = pinned ? foot_height + 2 * gap : 0;
  const auto contents = [&](Rect& column) {
    body(column);
    if (foot.empty() || pinned) return;
    column.take_top(gap);
    choice_rows(ui, foot, column.take_top(foot_height));
  };
  if (!std::exchange(measured_, true)) {
    // The body's height is known only by drawing it, so that is done once, unseen.
    const render::Canvas::Saved saved = ui.canvas().save();
    const bool enabled = std::exchange(ui.enabled, false);
    ui.canvas().fade(0);
    scroller_.draw(ui, {0, 0, width - 2 * inset, room.h}, contents);
    ui.enabled = enabled;
  }
  const float head = style.heading.empty() ? 0 : heading_height + gap;
  const float wanted = std::isinf(style.height) ? scroller_.content_height() + head + feet + 2 * inset : style.height;
  const float height = std::min(wanted, room.h);
  const Rect sheet{room.x + (room.w - width) * style.across, room.y + (room.h - height) * style.down, width, height};
  panel(ui, sheet);

  Rect inside = sheet.inset(inset);
  render::TextStyle heading = ui.theme.title(heading_size);
  heading.widest = inside.w;
  if (head > 0) ui.canvas().text(style.heading, inside.take_top(heading_height, gap).at(0, 0.42F), heading);
  const Rect buttons = pinned ? inside.take_bottom(foot_height, 2 * gap) : Rect{};
  if (pinned && style.foot_first) choice_rows(ui, foot, buttons);
  scroller_.draw(ui, inside, contents);
  if (pinned && !style.foot_first) choice_rows(ui, foot, buttons);
}

void add_paragraph(Ui& ui, Rect& column, std::string_view text, const render::TextStyle& style, float after) {
  column.take_top(paragraph(ui, text, column, style).y, after);
}

Rect add_row(Rect& column) { return column.take_top(row_height, gap); }

bool add_button(Ui& ui, Rect& column, std::string_view label, std::string_view key) {
  return button(ui, add_row(column), label, {.key = key});
}

}  // namespace clew::ui
