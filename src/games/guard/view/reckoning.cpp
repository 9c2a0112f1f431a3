#include "games/guard/view/reckoning.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/scoring.hpp"
#include "ui/widgets.hpp"

namespace clew::guard {
namespace {

using render::Align;

constexpr float ledger_width = 470;
constexpr float row_height = 44;
constexpr float row_seconds = 0.45F;

struct Row {
  std::string_view icon;
  std::string label;
  int32_t points;
};

}  // namespace

void draw_ledger(stage::Stage& stage, const State& state, float age) {
  const Ledger& ledger = state.day.ledger;
  const content::Phrases& text = stage.text;
  const std::array<Row, 5> rows{
      {{"button_action", text("guard.ledger.scared", {{"count", ledger.scared}}), ledger.scare_points},
       {"heart", text("guard.ledger.praise", {{"count", ledger.praise / ticks_per_second}}), -praise_cost(ledger)},
       {"ariadne", text("guard.ledger.kept"), points_a_day},
       {"", text("guard.ledger.day"), day_score(ledger)},
       {"", text("guard.ledger.total"), score_of(state)}}};
  const ui::Ui::Zoomed zoomed = stage.ui.zoom();
  render::Canvas& canvas = stage.ui.canvas();
  const float arrival = ease_out(progress(age, 0, 0.4F));
  canvas.fade(arrival);
  if (zoomed.screen.h > zoomed.screen.w) canvas.scale(std::max(zoomed.screen.w / (ledger_width + 40), 1.F));
  const Rect screen = canvas.bounds();
  const Vec2 size(std::min(screen.w - 20, ledger_width), 108 + row_height * rows.size());
  const Vec2 centre = screen.h > screen.w ? screen.at(0.5F, 0.7F) : screen.at(0.7F, 0.5F);
  const Rect panel =
      Rect::around(glm::min(centre, screen.size() - size / 2.F - 10.F) + Vec2(0, 30 * (1 - arrival)), size);
  ui::panel(stage.ui, panel);
  Rect inside = panel.inset(28, 18);
  canvas.text(text("guard.ledger.heading", {{"day", state.level}}), inside.take_top(64).centre(),
              {.size = 46,
               .colour = palette::gold,
               .align = Align::centre,
               .typeface = stage.ui.theme.heading,
               .widest = inside.w});
  float starts = 0.3F;
  for (const Row& row : rows) {
    const float counted = progress(age, starts, starts + row_seconds);
    starts += row_seconds;
    const bool is_sum = row.icon.empty();
    const auto saved = canvas.save();
    canvas.fade(saturate(counted * 4));
    Rect line = inside.take_top(row_height);
    if (is_sum)
      canvas.line(line.at(0, 0), line.at(1, 0), faded(palette::gold, 0.3F), 1.5F);
    else
      canvas.icon(icon(stage.graphics.art, row.icon), line.take_left(36, 10).centre(), 36);
    const Colour colour = is_sum ? palette::gold : palette::limestone;
    canvas.text(row.label, line.at(0, 0.5F), {.size = 22, .colour = colour, .widest = line.w - 80});
    canvas.text(text.number(std::lround(static_cast<float>(row.points) * ease_out(counted))), line.at(1, 0.5F),
                {25, colour, Align::right});
  }
}

stage::Ending ending_of(const content::Phrases& text, const State& state) {
  const Ledger& ledger = state.day.ledger;
  const auto phrase = [&](std::string_view key, int32_t count = 0) {
    return text(std::string("guard.ending.").append(key), {{"day", state.level}, {"count", count}});
  };
  const auto line = [](std::string label, int32_t value) {
    return stage::Ending::Line{std::move(label), static_cast<double>(value)};
  };
  stage::Ending ending{phrase("quit"), phrase("quit_reason")};
  if (state.finished) ending = {phrase("won"), phrase("won_reason")};
  if (state.lost) {
    const std::optional<Need> need = state.lost == Cause::refusal ? std::nullopt : unmet_need(state.day);
    ending = {phrase("lost"), phrase(need ? name_of(*need) : "refusal")};
  }
  if (state.level > 1) ending.lines.push_back(line(phrase("earlier", state.level - 1), state.banked));
  ending.lines.push_back(line(phrase("scared", ledger.scared), ledger.scare_points));
  ending.lines.push_back(line(phrase("praise", ledger.praise / ticks_per_second), -praise_cost(ledger)));
  if (ledger.won) ending.lines.push_back(line(phrase("kept"), points_a_day));
  return ending;
}

}  // namespace clew::guard
