#include "games/delve/view/book.hpp"

#include "games/delve/rules/exploring.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float cramped_bestiary_height = 600;

}  // namespace

void open_panel(const Desk& desk, Rect screen, Rect panel, float age, Colour rim) {
  constexpr float radius = 14;
  Canvas& canvas = desk.canvas;
  const float presence = ease_out(progress(age, 0, 0.18F));
  canvas.fade(presence);
  // Only what the panel leaves showing is dimmed.
  const Rect hole = panel.inset(2 * radius);
  const Colour dusk = faded(palette::night, 0.62F);
  constexpr std::array<Vec2, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  for (size_t side = 0; side < 4; ++side) {
    const auto spot = [&](Rect of, size_t corner) {
      return render::Spot{of.at(corners[corner].x, corners[corner].y), dusk};
    };
    canvas.triangles(std::array{spot(screen, side), spot(screen, side + 1), spot(hole, side + 1), spot(screen, side),
                                spot(hole, side + 1), spot(hole, side)});
  }
  canvas.translate({0, 18 * (1 - presence)});
  canvas.gradient(panel, shaded(palette::leather, 1.25F), shaded(palette::leather, 0.7F), radius);
  canvas.frame(panel, rim, 2.5F, radius);
  canvas.frame(panel.inset(6), faded(rim, 0.25F), 1, radius - 5);
}

void Book::open(Page page) {
  if (!page_) opened_at_ = desk_.time;
  page_ = page;
  desk_.ui.reset();
  desk_.stage.mixer.play("page");
  if (page == Page::bestiary) bestiary_.open();
  if (page == Page::pack || page == Page::trade) pack_.open(page == Page::trade);
  if (page == Page::log) desk_.ui.focus("tab log");
  scroller_.rewind();
}

void Book::close() {
  if (std::exchange(page_, std::nullopt)) desk_.ui.reset();
}

void Book::run_tabs(Rect row) {
  const Site* site = site_at(desk_.config, desk_.state, desk_.state.at());
  const bool trader = site != nullptr && site->kind == SiteKind::trader && !desk_.state.fight;
  const bool closing = ui::button(desk_.ui, row.take_right(std::min(110.F, row.w / 4), gap), desk_.say("pages.close"));
  const float width = std::min(150.F, row.w / (trader ? 4.F : 3.F));
  std::optional<Page> turned;
  for (const Page page : every<Page>) {
    if (page == Page::trade && !trader) continue;
    const Rect tab = row.take_left(width).inset(3, 0);
    const ui::Hotspot spot = desk_.ui.hotspot(std::string("tab ").append(name_of(page)), tab);
    ui::row_ground(desk_.ui, tab, spot.glow);
    desk_.canvas.text(desk_.word("pages", page), tab.centre(),
                      heading(22, page == page_ ? palette::gold : palette::quiet, Align::centre, tab.w - gap));
    if (page == page_)
      desk_.canvas.fill({tab.x + margin, tab.bottom() - 5, tab.w - 2 * margin, 3}, palette::gold, 1.5F);
    if (spot.chosen) turned = page;
  }
  for (const auto& [action, page] : {std::pair{key::pack, Page::pack}, std::pair{key::bestiary, Page::bestiary}}) {
    if (!desk_.pressed(action)) continue;
    if (page == page_) return close();
    turned = page;
  }
  if (closing || desk_.ui.take(ui::Command::back)) return close();
  if (turned) open(*turned);
}

void Book::run(Rect screen) {
  const auto saved = desk_.canvas.save();
  const Vec2 largest = is_upright(screen) ? Vec2(700, 1080) : Vec2(1040, 640);
  const bool cramped = is_cramped(screen);
  const float corners = (cramped ? 1.3F : 2) * pause_corner;
  const Vec2 room = screen.size() - (is_upright(screen) ? Vec2(margin, corners) : Vec2(corners, margin));
  const Rect panel = Rect::around(screen.centre(), glm::min(room, largest));
  open_panel(desk_, screen, panel, desk_.time - opened_at_);
  Rect inside = panel.inset(20, cramped ? margin : 20);
  const Rect tabs = inside.take_top(cramped ? cramped_button_height : 46, margin);
  if (page_ == Page::log) {
    scroller_.draw(desk_.ui, inside.inset(gap, 0), [&](Rect& column) { journal_.draw_all(column); });
  } else if (cramped) {
    scroller_.draw(desk_.ui, inside, [&](Rect& column) {
      page_ == Page::bestiary ? bestiary_.run(column.take_top(std::max(column.w + 1, cramped_bestiary_height)))
                              : pack_.run_stacked(column);
    });
  } else {
    page_ == Page::bestiary ? bestiary_.run(inside) : pack_.run(inside);
  }
  run_tabs(tabs);
}

}  // namespace clew::delve
