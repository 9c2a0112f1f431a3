// What a screen reader is given: of the menus, and of Blind Corners, which is played here by its words alone.
#include <gtest/gtest.h>

#include <regex>

#include "arcade/online/online_screens.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "core/text.hpp"
#include "render/gl/draw_calls.hpp"
#include "stage/view/autoplay.hpp"
#include "support/test_network.hpp"
#include "ui/transcript.hpp"
#include "visitor.hpp"

namespace clew::arcade {
namespace {

using ReadItem = ui::Transcript::Item;

class ScreenReader : public testing::Test {
 protected:
  ScreenReader() {
    render::draw_calls.withheld = true;
    arcade.hooks.transcript = &transcript;
  }
  ~ScreenReader() override { render::draw_calls.withheld = false; }

  /// What is said in the next moments, a line to each piece of news.
  std::string listen(float seconds = 0.6F) {
    visitor.pass(seconds);
    return joined(transcript.take_news(), "\n");
  }

  std::string press(ui::Control key, float seconds = 0.6F) {
    visitor.platform.tap(key);
    return listen(seconds);
  }

  ReadItem focused() const {
    const auto found = std::ranges::find(transcript.items(), transcript.focus(), &ReadItem::id);
    return found != transcript.items().end() && found->id != 0 ? *found : ReadItem{};
  }

  /// The first that can be worked, and whose name starts so.
  std::optional<ReadItem> control(std::string_view start) const {
    for (const ReadItem& item : transcript.items()) {
      if (item.id != 0 && item.available && item.name.starts_with(start)) return item;
    }
    return std::nullopt;
  }

  /// As web/reader.js does.
  std::string work(std::string_view name) {
    const ReadItem item = control(name).value_or(ReadItem{});
    EXPECT_NE(item.id, 0U) << name;
    if (item.is_hotspot) {
      arcade.ui.reveal_token(item.id);
    } else {
      const Vec2 middle = Vec2(item.corner) + Vec2(item.size) / 2.F;
      visitor.platform.send(platform::PointerMoved{middle.x, middle.y, 0, 0});
    }
    return press(item.is_hotspot ? ui::Control::enter : ui::Control::mouse_left);
  }

  void expect_all_named() const {
    ASSERT_FALSE(transcript.items().empty()) << visitor.screen();
    const std::string& heading = transcript.items().front().name;
    EXPECT_EQ(transcript.items().front().role, ui::Role::heading) << visitor.screen() << ": " << heading;
    for (const ReadItem& item : transcript.items()) EXPECT_NE(item.name, "") << visitor.screen() << ": " << heading;
  }

  void visit(const std::function<void()>& open, const std::vector<ui::Control>& keys = {}) {
    open();
    listen();
    expect_all_named();
    for (const ui::Control key : keys) {
      press(key);
      expect_all_named();
    }
    arcade.home = nullptr;
    arcade.go_home();
    listen(0.1F);
  }

  /// The likely target, or else the unguarded part with the largest figure.
  std::string best_part(std::string_view side) const {
    std::pair<int, std::string> best;
    for (const ReadItem& item : transcript.items()) {
      if (item.role != ui::Role::toggle || !item.name.starts_with(side) || item.name.find("uard") != std::string::npos)
        continue;
      const int figure = std::stoi(item.name.substr(item.name.find_first_of("0123456789")));
      best = std::max(best, {item.name.ends_with("Likely target") ? INT_MAX : figure, item.name});
    }
    return best.second;
  }

  /// Does what the words suggest, with no cunning.
  std::string take_turn(const std::string& heard) {
    using enum ui::Control;
    // A card or an offer.
    if (focused().id != 0) return press(enter, 1);
    if (control("Attack, Head")) {
      work(best_part("Attack, "));
      work(best_part("Parry, "));
      return press(enter, 5);
    }
    if (control("Look closer")) {
      std::string card = press(enter, 1);
      expect_all_named();
      press(up);
      return card.append("\n").append(press(enter, 2));
    }
    if (control("Take the stairs") || (control("Attack") && heard.find("Guards the stairs") != std::string::npos))
      return press(enter, 3);
    std::smatch way;
    for (const char* pattern : {"The stairs: .* first (\\w+)", "(\\w+): new", "Nearest new chamber: .* first (\\w+)"}) {
      if (std::regex_search(heard, way, std::regex(pattern)))
        return press(way[1] == "North" ? up : way[1] == "East" ? right : way[1] == "South" ? down : left, 3);
    }
    return "";
  }

  /// With a hero too strong to lose. Gives all that was said.
  std::string play_by_ear(const std::string& mode, int most_turns) {
    sim::Setup setup = catalog::standard_setup(catalog::game_named("delve"), 7, {mode});
    setup.tuning.merge(Value::map({{"hero", Value::map({{"health", 9000}, {"strength", 90}})}}));
    visitor.play({setup});
    std::string heard = listen(1);
    std::string all = heard;
    for (int turn = 0; turn < most_turns && visitor.screen() == "play"; ++turn) {
      expect_all_named();
      heard = take_turn(heard);
      if (heard.empty()) heard = listen(5);
      if (heard.empty()) {
        ADD_FAILURE() << "there is nothing to go on, after:\n" << all;
        break;
      }
      all += "\n\n" + heard;
    }
    return all;
  }

  ui::Transcript transcript;
  test::Network network;
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
};

class FullScreenReader : public ScreenReader {};

TEST_F(ScreenReader, EveryMenuHasAHeadingAndEveryControlAName) {
  using enum ui::Control;
  const GameEntry& entry = arcade.entry("delve");
  const RunPlan plan{catalog::standard_setup(entry.definition, 7)};
  visit([] {});
  visit([&] { open_settings(arcade); }, std::vector(4, pad_right_bumper));
  visit([&] { open_credits(arcade); });
  visit([&] { open_question(arcade, {.heading = "Name"}); });
  visit([&] { open_workshop(arcade); }, std::vector(3, pad_right_bumper));
  visit([&] { open_thread(arcade); });
  visit([&] { open_day(arcade, "2027-01-01"); });
  visit([&] { open_career(arcade, entry); });
  visit([&] { open_keys(arcade, entry.id); });
  visit([&] { open_for_two(arcade, entry); });
  visit([&] { open_rivals(arcade, plan.setup); });
  visit([&] { open_assists(arcade, entry, "relics"); });
  visit([&] { open_notebook(arcade, entry, "relics"); });
  visit([&] { start_run(arcade, session::trial_plan(catalog::thread_trials().front())); });
  // The guide, the map, the pack, the bestiary and the pause.
  visit([&] { start_run(arcade, plan); }, {enter, e, b, escape, escape});
  visit([&] { open_lobby(arcade, entry); });

  stage::Autoplay bot(entry.definition, plan.setup, "regular");
  bot.run_to(600);
  visit([&] { open_replay(arcade, bot.run().replay()); });
  visit([&] {
    visitor.play(plan)->quit();
    listen();
  });
  visit([&] { open_scores(arcade, {entry.id, "standard"}); });

  visitor.platform.network = network.connector();
  arcade.online.choose(platform::ServerAddress::parse("127.0.0.1"));
  visit([&] { open_online(arcade); });
  visit([&] {
    open_room(arcade, {"HALL", net::Plan{.game = "deep", .mode = "standard"}});
    for (int round = 0; round < 5; ++round) {
      network.pass(0.1F);
      visitor.pass(0.1F);
    }
    EXPECT_TRUE(control("Copy link"));
  });
}

TEST_F(ScreenReader, AScreenIsSaidOnceAndItsControlsHaveValues) {
  open_settings(arcade);
  EXPECT_TRUE(listen().starts_with("Settings"));
  EXPECT_EQ(listen(3), "");
  arcade.ui.reveal_token(control("Music").value_or(ReadItem{}).id);
  press(ui::Control::left);
  EXPECT_EQ(focused().role, ui::Role::slider);
  EXPECT_EQ(focused().value, "65%");
  work("Back");
  EXPECT_EQ(visitor.screen(), "front");
}

TEST_F(ScreenReader, ANoticeIsSaidOnceWithoutItsMarks) {
  listen();
  arcade.toasts.add({.text = "*Copied:* press {confirm}"});
  EXPECT_EQ(listen(5), "Copied: press Enter");
}

TEST(Announcer, AClockIsToldOnceAndACountAtItsEnd) {
  ui::Announcer announcer;
  std::vector<std::string> told;
  for (int tenth = 0; tenth < 60; ++tenth) {
    const std::string clock = std::to_string(9 - tenth / 10) + " left";
    const std::string score = "Score " + std::to_string(std::clamp(tenth - 5, 0, 20));
    for (std::string& line : announcer.news_in(std::array<std::string_view, 2>{clock, score}, 0.1F))
      told.push_back(std::move(line));
  }
  EXPECT_EQ(joined(told), "9 left, Score 0, Score 20");
}

TEST_F(ScreenReader, BlindCornersTellsTheWaysAndTheFights) {
  const std::string heard = play_by_ear("standard", 20);
  for (const char* words : {"on the stairs", "Column ", ": new, ", "Ambushed", "Health ", "You hit its ", "slain"})
    EXPECT_NE(heard.find(words), std::string::npos) << words << " is not in:\n" << heard;
}

TEST_F(FullScreenReader, EachModeOfBlindCornersIsWonByEar) {
  for (const char* mode : {"standard", "relics"}) {
    const std::string heard = play_by_ear(mode, 2000);
    EXPECT_EQ(visitor.screen(), "end") << mode;
    EXPECT_NE(heard.find("Daylight"), std::string::npos) << mode;
  }
}

}  // namespace
}  // namespace clew::arcade
