#include "games/delve/view/relics/event_scene.hpp"

#include <utility>

#include "games/delve/view/decorations.hpp"
#include "games/delve/view/relics/relic_looks.hpp"
#include "games/delve/view/relics/words.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr std::array<std::string_view, 3> row_ids{"first answer", "second answer", "leave"};

}  // namespace

EventScene::Layout::Layout(Rect screen)
    : panel(Rect::around(screen.centre() + Vec2(0, ribbon_height / 4),
                         glm::min(relic_looks->event_card, screen.size() - Vec2(margin, ribbon_height)))) {
  const bool roomy = panel.h >= relic_looks->event_card.y;
  Rect inside = panel.inset(roomy ? margin + gap : margin);
  inside.take_top(roomy ? margin : margin + gap);
  rows[2] = inside.take_bottom(cramped_button_height, gap);
  for (const size_t row : {1, 0})
    rows[row] = inside.take_bottom(roomy ? relic_looks->answer_height : button_height, gap);
  picture = roomy ? inside.take_top(relic_looks->event_picture, margin)
                  : inside.take_left(std::min(inside.h, inside.w / 3), margin);
  words = inside;
}

void EventScene::take_input(Rect /*screen*/) {
  if (!std::exchange(has_focus_, true)) {
    context_.ui.reset();
    context_.ui.focus(row_ids.back());
  }
  if (context_.ui.take(ui::Command::back)) left_ = true;
}

bool EventScene::run_row(Rect row, size_t index) const {
  const ui::Hotspot spot = context_.ui.hotspot(row_ids[index], row);
  ui::row_ground(context_.ui, row, spot.glow);
  return spot.chosen;
}

void EventScene::draw_answer(Rect row, int32_t answer) const {
  const auto saved = context_.canvas.save();
  if (!context_.offers({.act = Act::answer, .place = answer})) context_.canvas.fade(0.5F);
  const Terms terms = deal_in_words(context_, deal_of(incident_, answer, context_.state.level));
  const float price = context_.canvas.text_width(terms.price, plain(relic_looks->entry_text));
  row = row.inset(margin, 0);
  context_.draw(relic_looks->answer, row,
                {{"name", context_.word(answer == 0 ? "first_answers" : "second_answers", incident_)},
                 {"price", terms.price},
                 {"gain", terms.gain},
                 {"used", price > 0 ? std::min(price, row.w / 2) + margin : 0},
                 {"width", row.w}});
}

void EventScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  const auto saved = context_.canvas.save();
  const Layout layout(screen);
  const std::string_view id = name_of(incident_);
  context_.reserve(with_ribbon(layout.panel, screen));
  open_panel(context_, screen, layout.panel, age_);
  draw_alcove(context_, layout.picture, layout.picture.centre(), palette->steel);
  context_.draw(relic_looks->event_title, layout.picture,
                {{"picture", context_.picture("notebook", id)},
                 {"height", std::min(layout.picture.w, layout.picture.h)},
                 {"time", context_.time}});
  draw_ribbon(context_, layout.panel.at(0.5F, 0), layout.panel.w, entry_name(context_, id), palette->gold, age_);
  ui::paragraph(context_.ui, entry_about(context_, id), layout.words, plain(relic_looks->event_text));
  for (int32_t answer = 0; answer < answers_an_incident; ++answer) {
    const Choice choice{.act = Act::answer, .place = answer};
    if (!context_.offers(choice))
      ui::row_ground(context_.ui, layout.rows[answer], 0);
    else if (run_row(layout.rows[answer], answer))
      context_.choose(choice);
    draw_answer(layout.rows[answer], answer);
  }
  if (run_row(layout.rows.back(), answers_an_incident)) left_ = true;
  context_.canvas.text(context_.say("buttons.leave"), layout.rows.back().centre(),
                       plain(relic_looks->event_text, palette->paper, Align::centre));
}

}  // namespace clew::delve
