#include "games/delve/view/menu_scene.hpp"

#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/decorations.hpp"
#include "games/delve/view/menu_looks.hpp"
#include "games/delve/view/relics/relics_page.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float cramped_bestiary_height = 600;

}  // namespace

MenuScene::MenuScene(Context& context, const EventLog& log, Page page) : context_(context), log_(log), page_(page) {
  turn_to(page);
}

void MenuScene::turn_to(Page page) {
  page_ = page;
  context_.ui.reset();
  context_.stage.mixer.play("page");
  if (page == Page::bestiary) bestiary_.open();
  if (page == Page::pack || page == Page::trade) pack_.open(page == Page::trade);
  if (page == Page::log || page == Page::relics) context_.ui.focus(std::string("tab ").append(name_of(page)));
  scroller_.rewind();
}

void MenuScene::close() {
  closed_ = true;
  context_.ui.reset();
}

void MenuScene::take_input(Rect /*screen*/) {
  for (const auto& [action, page] : {std::pair{key::pack, Page::pack}, std::pair{key::bestiary, Page::bestiary}}) {
    if (context_.pressed(action)) page == page_ ? close() : turn_to(page);
  }
  if (context_.ui.take(ui::Command::back)) close();
}

void MenuScene::run_tabs(Rect row) {
  const Site* site = site_at(context_.config, context_.state, context_.state.at());
  const bool trader = site != nullptr && site->kind == SiteKind::trader && !context_.state.fight;
  const bool closing =
      ui::button(context_.ui, row.take_right(std::min(110.F, row.w / 4), gap), context_.say("pages.close"));
  std::vector<Page> pages(every<Page>.begin(), every<Page>.end());
  if (!trader) std::erase(pages, Page::trade);
  if (!context_.state.quest) std::erase(pages, Page::relics);
  const float width = std::min(150.F, row.w / static_cast<float>(pages.size()));
  std::optional<Page> turned;
  for (const Page page : pages) {
    const Rect tab = row.take_left(width).inset(3, 0);
    const ui::Hotspot spot = context_.ui.hotspot(std::string("tab ").append(name_of(page)), tab);
    ui::describe(context_.ui, {.role = ui::Role::toggle, .name = context_.word("pages", page), .on = page == page_});
    ui::row_ground(context_.ui, tab, spot.glow);
    context_.draw(menu_looks->tab, tab,
                  {{"name", context_.word("pages", page)},
                   {"colour", page == page_ ? palette->gold : palette->quiet},
                   {"open", page == page_},
                   {"width", tab.w}});
    if (spot.chosen) turned = page;
  }
  if (closing) return close();
  if (turned) turn_to(*turned);
}

void MenuScene::draw(Rect screen, const stage::Moment& /*moment*/) {
  const auto saved = context_.canvas.save();
  const Vec2 largest = is_upright(screen) ? menu_looks->largest_upright : menu_looks->largest;
  const bool cramped = is_cramped(screen);
  const float corners = (cramped ? 1.3F : 2) * pause_corner;
  const Vec2 room = screen.size() - (is_upright(screen) ? Vec2(margin, corners) : Vec2(corners, margin));
  const Rect panel = Rect::around(screen.centre(), glm::min(room, largest));
  context_.reserve(panel);
  open_panel(context_, screen, panel, age_);
  if (ui::Transcript* const transcript = context_.ui.transcript) {
    transcript->write(context_.word("pages", page_), ui::Role::heading);
    transcript->brief(-1 - static_cast<int64_t>(page_), context_.word("pages", page_));
  }
  Rect inside = panel.inset(20, cramped ? margin : 20);
  const Rect tabs = inside.take_top(cramped ? cramped_button_height : 46, margin);
  if (page_ == Page::log) {
    scroller_.draw(context_.ui, inside.inset(gap, 0), [&](Rect& column) { log_.draw_all(column); });
  } else if (page_ == Page::relics) {
    scroller_.draw(context_.ui, inside.inset(gap, 0), [&](Rect& column) { draw_relics_page(context_, column); });
  } else if (cramped) {
    scroller_.draw(context_.ui, inside, [&](Rect& column) {
      page_ == Page::bestiary ? bestiary_.run(column.take_top(std::max(column.w + 1, cramped_bestiary_height)))
                              : pack_.run_stacked(column);
    });
  } else {
    page_ == Page::bestiary ? bestiary_.run(inside) : pack_.run(inside);
  }
  run_tabs(tabs);
}

}  // namespace clew::delve
