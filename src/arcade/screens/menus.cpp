#include "arcade/screens/menus.hpp"

#include "arcade/screens/captions.hpp"
#include "arcade/screens/screens.hpp"

namespace clew::arcade {
namespace {

/// In a page's units, however the canvas is scaled just now.
Vec2 room_for_menus(const Arcade& arcade) {
  const Pixels size(arcade.platform.size().width, arcade.platform.size().height);
  return Vec2(size) / render::pixels_per_unit(size) / arcade.ui.text_scale;
}

}  // namespace

ui::Choice back_choice(Arcade& arcade) {
  return {"back", arcade.text("menu.back"), [&arcade] { arcade.pop(); }, arcade.ui.key_label("back")};
}

std::string home_caption(const Arcade& arcade) {
  return arcade.text(arcade.home != nullptr ? std::string(arcade.home->name()) + ".heading" : "end.home");
}

void draw_menu(Arcade& arcade, ui::Page& page, const ui::PageStyle& style,
               const std::function<void(Rect& column)>& body, std::vector<ui::Choice> more) {
  more.insert(more.begin(), back_choice(arcade));
  page.draw(arcade.ui, style, body, more);
  if (arcade.ui.take(ui::Command::back)) arcade.pop();
}

bool is_low_screen(const Arcade& arcade) {
  const Vec2 screen = room_for_menus(arcade);
  return screen.y < 540 && screen.x > 600;
}

ui::PageStyle aside(const Arcade& arcade, std::string heading) {
  const Vec2 screen = room_for_menus(arcade);
  return {.heading = std::move(heading),
          .width = is_low_screen(arcade) ? 680.F : 500.F,
          .across = 0.04F,
          .down = screen.y > screen.x ? 1 : 0.5F};
}

ui::Choice name_choice(Arcade& arcade, std::function<void(const std::string&)> then) {
  const auto take = [&arcade, then = std::move(then)](const std::string& name) {
    Settings settings = arcade.settings();
    settings.name = name;
    arcade.change_settings(settings);
    if (then) then(name);
  };
  const auto ask = [&arcade, take] {
    open_question(arcade, {.heading = arcade.text("settings.name"),
                           .note = arcade.text("settings.notes.name"),
                           .text = arcade.settings().name,
                           .most_letters = longest_name,
                           .take = take});
  };
  const std::string& name = arcade.settings().name;
  return {"person", name.empty() ? arcade.text("settings.name") : name, ask, "", "name"};
}

void ask_seed(Arcade& arcade, std::function<void(Seed)> then) {
  const auto refuse = [&arcade](const std::string& answer) {
    return parse_seed(answer) ? "" : arcade.text("lobby.bad_seed");
  };
  const auto take = [then = std::move(then)](const std::string& answer) { then(parse_seed(answer).value_or(0)); };
  open_question(arcade, {.heading = arcade.text("lobby.seed"),
                         .note = arcade.text("lobby.seed_about"),
                         .most_letters = 24,
                         .digits_only = true,
                         .refuse = refuse,
                         .take = take});
}

void offer_race(std::vector<ui::Choice>& choices, int place, Arcade& arcade, const sim::Replay& replay) {
  if (arcade.entry(replay.setup.game).definition.rules.seats(replay.setup.mode) > 1) return;
  choices.insert(choices.begin() + place, {"ghost", arcade.text("menu.race"),
                                           [&arcade, &replay] { start_run(arcade, session::race_plan(replay)); }});
}

ui::Choice export_choice(Arcade& arcade, const sim::Replay& replay) {
  return {"save", arcade.text("menu.export"),
          [&arcade, &replay] { arcade.export_file(file_stem(replay) + ".clew", sim::write_replay(replay)); }};
}

}  // namespace clew::arcade
