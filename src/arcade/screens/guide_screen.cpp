// A game's instructions, a page at a time.
#include "arcade/screens/screens.hpp"
#include "ui/page.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float entry_icon_size = 68;
constexpr float two_columns_from = 760;

/// The mode's own, or else the game's. A race has a page before those.
Value::List pages_of(const content::Phrases& text, const GameEntry& entry, const std::string& mode) {
  const Value* own = text.find(entry.phrase("guide_" + mode));
  Value::List pages = (own != nullptr ? *own : text.at(entry.phrase("guide"))).as_list();
  if (mode == sim::race_mode) {
    Value::List entries = text.at("seats.race.guide").as_list();
    entries.push_back(text.at("seats.race.styles").as_list().at(static_cast<size_t>(entry.definition.rules.race)));
    pages.insert(pages.begin(), Value::map({{"heading", text("modes.race")}, {"entries", entries}}));
  }
  return pages;
}

class GuideScreen final : public Screen {
 public:
  GuideScreen(Arcade& arcade, const GameEntry& entry, const std::string& mode, bool before_play)
      : arcade_(arcade), entry_(entry), before_play_(before_play), pages_(pages_of(arcade.text, entry, mode)) {}

  std::string_view name() const override { return "guide"; }
  bool is_still() const override { return before_play_; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    const Value::List& pages = pages_;
    const auto count = static_cast<int>(pages.size());
    const auto turn = [&](int by) {
      shown_ = static_cast<int>(ui::cycled(shown_, by, count));
      page_.rewind();
    };
    // Left and right turn the pages, so the focus stays where Enter starts the game.
    if (ui.hotspot("start", {}, true).chosen) arcade_.pop();
    for (const int by : {-1, 1}) {
      if (!ui.take(by < 0 ? ui::Command::left : ui::Command::right)) continue;
      ui.sound("ui_move");
      turn(by);
    }
    const auto leave = [&] { before_play_ ? arcade_.go_home() : arcade_.pop(); };
    if (ui.take(ui::Command::back)) leave();

    std::vector<ui::Choice> foot;
    if (before_play_)
      foot.push_back({"play", text("guide.start"), [&] { arcade_.pop(); }, ui.key_label("confirm"), "start"});
    if (count > 1) foot.push_back({"onward", text("guide.more"), [&] { turn(1); }, "→", "more"});
    foot.push_back({"back", text("menu.back"), leave, ui.key_label("back"), before_play_ ? "back" : "start"});
    std::string heading = text(entry_.phrase("title")) + " · " + pages[shown_].at("heading").as_text();
    if (count > 1) heading += " · " + text("guide.place", {{"page", shown_ + 1}, {"pages", count}});
    page_.draw(
        ui, {.heading = heading, .width = 1040, .foot_first = true},
        [&](Rect& column) {
          // Every page is given the height of the tallest, so that the buttons stay put.
          float tallest = 0;
          for (int page = 0; page < count; ++page)
            tallest = std::max(tallest, lay_out(pages[page], column, page == shown_));
          column.take_top(tallest);
          if (!before_play_ || !arcade_.frontend.is_for_two) return;
          column.take_top(ui::gap);
          ui::add_paragraph(ui, column, text("guide.own_keys"), ui.theme.note(), 0);
        },
        foot);
    if (ui.devices().pointer().moved_by == Vec2(0) && !ui.devices().presses().empty()) ui.focus("start");
  }

 private:
  const std::string& words_of(const Value& entry) const {
    const Value* by_touch = arcade_.ui.devices().last_used() == ui::Device::touch ? entry.find("by_touch") : nullptr;
    return (by_touch != nullptr ? *by_touch : entry.at("text")).as_text();
  }

  float lay_out(const Value& page, Rect column, bool shown) {
    ui::Ui& ui = arcade_.ui;
    const Value::List& entries = page.at("entries").as_list();
    const int columns = column.w >= two_columns_from && entries.size() > 3 ? 2 : 1;
    const float top = column.y;
    for (size_t first = 0; first < entries.size(); first += columns) {
      const std::span row(entries.begin() + first, std::min<size_t>(columns, entries.size() - first));
      const float text_width = column.column(0, columns, ui::gap).w - entry_icon_size - 4 * ui::gap;
      const auto height_of = [&](const Value& entry) {
        return ui::measure_paragraph(ui, words_of(entry), text_width, ui.theme.body(21)).y;
      };
      const float height = std::max({entry_icon_size, height_of(row.front()), height_of(row.back())}) + 2 * ui::gap;
      const Rect strip = column.take_top(height, ui::gap);
      for (int index = 0; shown && index < std::ssize(row); ++index) {
        Rect cell = strip.column(index, columns, ui::gap);
        ui::row_ground(ui, cell, 0);
        cell = cell.inset(ui::gap);
        const Rect icon = cell.take_left(entry_icon_size, 1.5F * ui::gap);
        ui.canvas().icon(arcade_.picture(entry_.icon(row[index].at("icon").as_text())), icon.centre(), entry_icon_size);
        ui::paragraph(ui, words_of(row[index]), {cell.x, cell.centre().y - height_of(row[index]) / 2, text_width, 0},
                      ui.theme.body(21));
      }
    }
    return column.y - top - ui::gap;
  }

  Arcade& arcade_;
  const GameEntry& entry_;
  bool before_play_;
  Value::List pages_;
  int shown_ = 0;
  ui::Page page_;
};

}  // namespace

void open_guide(Arcade& arcade, const GameEntry& entry, const std::string& mode, bool before_play) {
  arcade.push(std::make_unique<GuideScreen>(arcade, entry, mode, before_play));
}

}  // namespace clew::arcade
