#include "ui/page.hpp"

#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::ui {
namespace {

constexpr float margin = 18;
constexpr float page_padding = 26;
constexpr float heading_size = 34;
constexpr float heading_height = 44;
/// A foot that would take more of the screen's height scrolls with the body.
constexpr float largest_foot = 0.3F;

/// On a wide page, a button that is alone at the foot does not stretch.
constexpr float lone_button_width = 240;

ButtonStyle style_of(const Choice& choice) {
  return {.id = choice.id, .key = choice.key, .sign = choice.sign, .note = choice.note};
}

float width_of(Ui& ui, const Choice& choice) { return button_width(ui, choice.label, style_of(choice)); }

void offer(Ui& ui, const Choice& choice, Rect rect) {
  if (button(ui, rect, choice.label, style_of(choice))) choice.act();
}

std::vector<std::span<const Choice>> in_rows(Ui& ui, std::span<const Choice> choices, float width) {
  std::vector<std::span<const Choice>> rows;
  while (!choices.empty()) {
    size_t count = 1;
    for (float used = width_of(ui, choices[0]); count < choices.size(); ++count) {
      used += gap + width_of(ui, choices[count]);
      if (used > width || choices[count].starts_row) break;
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
    for (const Choice& choice : row) offer(ui, choice, line.take_left(width_of(ui, choice) + spare / row.size(), gap));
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
  if (head > 0) {
    const Transcript::Passage passage(ui.transcript, style.heading, Role::heading);
    ui.canvas().text(style.heading, inside.take_top(heading_height, gap).at(0, 0.42F), heading);
  }
  Rect buttons = pinned ? inside.take_bottom(foot_height, 2 * gap) : Rect{};
  if (foot.size() == 1 && buttons.w > 2 * lone_button_width) buttons.w = lone_button_width;
  if (pinned && style.foot_first) choice_rows(ui, foot, buttons);
  scroller_.draw(ui, inside, contents);
  if (pinned && !style.foot_first) choice_rows(ui, foot, buttons);
}

void add_paragraph(Ui& ui, Rect& column, std::string_view text, const render::TextStyle& style, float after) {
  column.take_top(paragraph(ui, text, column, style).y, after);
}

Rect add_row(Rect& column) { return column.take_top(row_height, gap); }

void add_grid(Ui& ui, Rect& column, const std::vector<Choice>& choices, int columns) {
  Rect row;
  for (int index = 0; index < std::ssize(choices); ++index) {
    if (index % columns == 0) row = add_row(column);
    offer(ui, choices[index], row.column(index % columns, columns, gap));
  }
}

void add_captioned(Ui& ui, Rect& column, const render::Picture& picture, float side, std::string_view text,
                   const render::TextStyle& style, float opacity) {
  const float height = measure_paragraph(ui, text, column.w - side - caption_gap, style).y;
  Rect row = column.take_top(std::max(side, height), gap);
  ui.canvas().icon(picture, row.take_left(side, caption_gap).centre(), side, Colour(1, 1, 1, opacity));
  paragraph(ui, text, row.inset(0, (row.h - height) / 2), style);
}

}  // namespace clew::ui
