// Opens the arcade's screens one after another, for tests that have something to do on each.
#pragma once

#include <set>

#include "arcade/online/online_screens.hpp"
#include "arcade/screens/chapters.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "arcade/workshop/opening.hpp"
#include "arcade/workshop/trial_tools.hpp"
#include "stage/view/autoplay.hpp"
#include "support/test_network.hpp"
#include "visitor.hpp"

namespace clew::test {

class Tour {
 public:
  explicit Tour(std::function<void(Tour&)> at_each_stop) : at_each_stop_(std::move(at_each_stop)) {
    visitor.platform.network = network_.connector();
  }

  void pass(float seconds) {
    network_.pass(seconds);
    visitor.pass(seconds);
  }

  void arcade_screens() {
    using enum Control;
    stop();
    visit([&] { open_settings(arcade); }, {pad_right_bumper, pad_right_bumper, pad_right_bumper, pad_right_bumper});
    visit([&] { open_credits(arcade); });
    visit([&] {
      open_question(arcade, {.heading = arcade.text("settings.name"), .text = "Ёж 王玥 Ñão", .take = ignore});
    });
    visit([&] { open_workshop(arcade); }, {pad_right_bumper, pad_right_bumper, pad_right_bumper});
    visit([&] { open_thread(arcade); });
    visit([&] { open_day(arcade, "2027-01-01"); });
    visit([&] { open_online(arcade); });
    arcade.online.choose(platform::ServerAddress::parse("example.org"));
    visit([&] { open_online(arcade); });
    visit([&] { open_server_boards(arcade, todays_board(arcade, arcade.entry("deep"))); });
    visit([&] { enter_room({.game = "deep", .mode = "standard", .bots = {"novice"}}); }, {enter, escape});
  }

  void game_menus(const arcade::GameEntry& entry) {
    const sim::Setup setup = catalog::standard_setup(entry.definition, 7);
    visit([&] { open_lobby(arcade, entry); });
    visit([&] { open_career(arcade, entry); });
    visit([&] { open_keys(arcade, entry.id); }, {Control::down, Control::enter, Control::escape});
    visit([&] { open_for_two(arcade, entry); });
    visit([&] { open_rivals(arcade, setup); });
    for (const std::string_view name : entry.definition.rules.modes()) {
      const std::string mode(name);
      visit([&] { open_guide(arcade, entry, mode, false); }, {Control::enter});
      visit([&] { open_assists(arcade, entry, mode); });
      if (std::optional<arcade::Chapters> chapters = chapters_of(entry, mode))
        visit([&] { open_chapters(arcade, entry, *chapters, {setup}); }, {Control::enter});
    }
    visit([&] { open_notebook(arcade, entry, std::string(entry.definition.rules.modes().back())); });
  }

  /// The pause, play, end, scoreboard and replay of a bot's run.
  void run(const arcade::GameEntry& entry, std::string_view mode, Ticks ticks) {
    using enum Control;
    const arcade::RunPlan plan{catalog::standard_setup(entry.definition, 7, {.mode = std::string(mode)})};
    stage::Autoplay bot(entry.definition, plan.setup, "regular");
    bot.run_to(ticks);
    const sim::Replay replay = bot.run().replay();
    const std::shared_ptr<arcade::Session> session = arcade::Session::take_over(arcade, plan, bot.take_run());
    open_play(arcade, session, arcade::Opening::pause);
    stop();
    if (session->people().size() > 1) take_seats();
    // The last two open a view's own pages, where it has any.
    for (const Control key : {f5, escape, escape, e, b}) press(key);
    end_run(*session);
    visit([&] { open_scores(arcade, session->board(), session->id()); }, {enter});
    visit([&] { open_replay(arcade, replay); });
  }

  void trial(const catalog::ThreadTrial& trial) {
    const std::shared_ptr<arcade::Session> session = arcade::Session::start(arcade, session::trial_plan(trial));
    open_play(arcade, session, arcade::Opening::guide);
    stop();
    press(Control::enter);
    end_run(*session);
  }

  void making(const catalog::ThreadTrial& trial) {
    visit([&] { open_trial_in_workshop(arcade, trial.read()); });
    arcade::MazeEditor editor(arcade, trial.read());
    visit([&] { open_goals(arcade, editor); });
    visit([&] { open_twists(arcade, editor); });
  }

  /// From the room to the result, by giving up.
  void match(const net::Plan& plan) {
    visit([&] {
      enter_room(plan);
      stop();
      press(Control::enter);
      for (int second = 0; second < 5; ++second) pass(1);
      for (const Control key : {Control::escape, Control::down, Control::enter}) press(key);
      for (int second = 0; second < 20 && visitor.screen() != "match_result"; ++second) pass(1);
    });
  }

  void everything() {
    arcade_screens();
    match({.game = "deep", .mode = "standard"});
    match({.game = "deep", .mode = "hunt", .bots = {"novice"}});
    visit([&] { open_scenes(arcade, {"opening_1"}, [] {}); });
    visit([&] {
      open_file(arcade, {"map.json", R"({"width": 2, "height": 1, "layers": [{"type": "tilelayer", "name": "Rock",
          "data": [1, 0]}, {"type": "tilelayer", "name": "Moss", "data": [0, 1]}]})"});
    });
    for (const arcade::GameEntry& entry : arcade.entries) {
      game_menus(entry);
      for (const std::string_view mode : entry.definition.rules.all_modes(entry.definition.rules.latest()))
        run(entry, mode, 1200);
      for (const catalog::ThreadTrial& each : catalog::thread_trials()) {
        if (each.game != entry.id) continue;
        trial(each);
        if (each.chapter == 3) making(each);
      }
    }
    visit([&] { open_import(arcade, store::read_backup(store::write_backup(arcade.files))); });
  }

  /// Of all that the desktop has.
  std::set<std::string> screens_missed() const {
    std::set<std::string> missed{
        "assists",    "brief",        "career",    "chapters", "credits", "day",     "end",       "for_two",
        "front",      "goals",        "guide",     "import",   "joining", "keys",    "listening", "lobby",
        "match",      "match_end",    "more",      "notebook", "online",  "pause",   "play",      "question",
        "match_menu", "match_result", "replay",    "rivals",   "room",    "row",     "scene",     "scores",
        "settings",   "thread",       "trial_end", "twists",   "walls",   "warning", "workshop",  "server_boards"};
    for (const Value& line : visitor.traced("screen")) missed.erase(line.at("screen").as_text());
    return missed;
  }

 private:
  static constexpr auto ignore = [](const auto& /*answer*/) {};

  void stop() { at_each_stop_(*this); }

  void press(Control key) {
    visitor.platform.tap(key);
    stop();
  }

  void visit(const std::function<void()>& open, std::initializer_list<Control> keys = {}) {
    open();
    stop();
    for (const Control key : keys) press(key);
    arcade.home = nullptr;
    arcade.go_home();
    pass(0.1F);
  }

  void enter_room(const net::Plan& plan) { open_room(arcade, {"HALL" + std::string(1, 'A' + rooms_++), plan}); }

  /// From the pause, and back to it.
  void take_seats() {
    using enum Control;
    for (const Control key : {escape, space, enter, enter, escape}) {
      pass(0.5F);
      press(key);
    }
  }

  void end_run(arcade::Session& session) {
    using enum Control;
    session.quit();
    if (visitor.screen() == "pause" || visitor.screen() == "joining") press(escape);
    for (int skips = 0; skips < 30 && visitor.screen() == "play"; ++skips) visitor.press({pad_a});
    pass(1);
    press(scroll_lock);
    visit([&] { arcade.ui.focus(arcade.text("menu.more")); }, {enter});
  }

  std::function<void(Tour&)> at_each_stop_;
  int rooms_ = 0;
  Network network_;

 public:
  Visitor visitor;
  arcade::Arcade& arcade = visitor.arcade();
};

}  // namespace clew::test
