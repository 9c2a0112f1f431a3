#include "stage/hud/goal_panel.hpp"

#include "stage/hud/goal_words.hpp"
#include "ui/rich_text.hpp"

namespace clew::stage {
namespace {

constexpr float goal_text_size = 19;
constexpr float widest_goal = 290;
constexpr float goal_icon_side = 28;
constexpr float goal_margin = 7;

}  // namespace

void GoalPanel::ask_for_room(const Stage& stage, const sim::Referee& referee) {
  lines_ = {{"icons#flag", progress_words(stage.text, game_, referee, sim::Medal::none)}};
  for (const sim::Medal medal : medals_to_mind(referee))
    lines_.push_back({medal_picture(medal), progress_words(stage.text, game_, referee, medal)});
  float height = 0;
  for (Line& line : lines_) {
    const Vec2 size = ui::measure_paragraph(stage.ui, line.words, widest_goal, {goal_text_size});
    width_ = std::max(width_, size.x);
    height += line.height = std::max(size.y, goal_icon_side);
  }
  stage.hud.add_last({panel_, {width_ + goal_icon_side + 4 * goal_margin, height + 2 * goal_margin}});
}

void GoalPanel::draw(const Stage& stage) const {
  if (!stage.hud.has_place_for(panel_)) return;
  const HudLayout::Inside inside = stage.hud.enter(panel_);
  Rect column = inside.box.inset(goal_margin);
  const render::TextStyle style = stage.ui.theme.body(goal_text_size);
  for (const Line& line : lines_) {
    Rect row = column.take_top(line.height);
    const Rect icon = row.take_left(goal_icon_side, goal_margin);
    stage.ui.canvas().icon(stage.graphics.art.picture(line.picture), icon.centre(), goal_icon_side);
    const float height = ui::measure_paragraph(stage.ui, line.words, widest_goal, style).y;
    ui::paragraph(stage.ui, line.words, {row.x, row.centre().y - height / 2, widest_goal, 0}, style);
  }
}

}  // namespace clew::stage
