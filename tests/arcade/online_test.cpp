// The arcade with a server, on a test network.
#include "arcade/online/online_screens.hpp"
#include "net/room_bot.hpp"
#include "support/modes_for_two.hpp"
#include "support/test_network.hpp"
#include "visitor.hpp"

namespace clew::arcade {
namespace {

class WithAServer {
 protected:
  void arrive() {
    visitor.reset();
    visitor = std::make_unique<test::Visitor>(&storage);
    visitor->platform.network = [this] {
      ++calls;
      return network.connector()();
    };
  }
  void choose_server() const { visitor->arcade().online.choose(platform::ServerAddress::parse("example.org")); }

  void pass(float seconds) {
    constexpr float frame = 0.1F;
    for (auto frames = std::lround(seconds / frame); frames > 0; --frames) {
      network.pass(frame);
      rival.update(frame);
      rivals_bot.update(frame);
      visitor->pass(frame);
    }
  }

  void press(std::initializer_list<ui::Control> controls) {
    for (const ui::Control control : controls) {
      visitor->platform.tap(control);
      pass(0.3F);
    }
  }

  void start_alone(const net::Plan& plan) {
    arrive();
    choose_server();
    open_online(visitor->arcade());
    open_room(visitor->arcade(), {"HALL", plan});
    pass(1);
    press({ui::Control::enter});
  }

  /// Where the text is first seen.
  Vec2 wait_for(const std::string& text) {
    for (int frames = 0; frames < 50; ++frames) {
      network.pass(0.1F);
      if (const auto texts = visitor->read_screen(); texts.contains(text)) return texts.at(text);
    }
    throw Error("never seen: " + text);
  }

  void play_a_run() {
    const auto session =
        Session::start(visitor->arcade(), session::daily_plan(visitor->platform, catalog::game_named("deep")));
    for (int tick = 0; tick < 60; ++tick) session->step({});
    session->quit();
  }

  test::Network network;
  platform::MemoryStorage storage;
  int calls = 0;
  std::unique_ptr<test::Visitor> visitor;
  net::Client rival{network.connector(), test::hello_from("Rival")};
  net::RoomBot rivals_bot{rival, "regular", INT32_MAX};
};

class OnlineArcade : public WithAServer, public testing::Test {};

TEST_F(OnlineArcade, NoServerIsContactedUntilOneIsChosen) {
  arrive();
  play_a_run();
  open_online(visitor->arcade());
  pass(1);
  EXPECT_EQ(calls, 0);
  choose_server();
  pass(1);
  EXPECT_EQ(calls, 1);
  EXPECT_TRUE(visitor->traced("submitted").empty());
}

TEST_F(OnlineArcade, ARunMadeOfflineIsSentAfterARestartAndItsRowCanBeWatched) {
  arrive();
  choose_server();
  network.is_down = true;
  play_a_run();
  pass(1);
  network.is_down = false;
  arrive();
  pass(1);
  EXPECT_EQ(visitor->traced("submitted").at(0).at("accepted"), Value(true));
  arrive();
  EXPECT_EQ(visitor->arcade().online.unsent(), 0U);
  open_server_boards(visitor->arcade(), todays_board(visitor->arcade(), visitor->arcade().entry("deep")));
  pass(1);
  press({ui::Control::down, ui::Control::down, ui::Control::enter, ui::Control::up});
  ASSERT_EQ(visitor->screen(), "row");
  press({ui::Control::enter});
  EXPECT_EQ(visitor->screen(), "replay");
}

TEST_F(OnlineArcade, AWrongCodeSaysSoAndGoesBack) {
  arrive();
  choose_server();
  open_online(visitor->arcade());
  open_room(visitor->arcade(), {"NOWHERE"});
  pass(1);
  EXPECT_EQ(visitor->screen(), "online");
  EXPECT_EQ(visitor->traced("notice").at(0).at("text"), Value("there is no room NOWHERE"));
}

TEST_F(OnlineArcade, AMatchCanBeGoneBackToAndItsRunIsKeptWhenTheServerIsLost) {
  start_alone({.game = "knight"});
  pass(6);
  visitor->arcade().go_home();
  pass(0.3F);
  ASSERT_EQ(visitor->screen(), "room");
  press({ui::Control::enter});
  ASSERT_EQ(visitor->screen(), "match");
  network.is_down = true;
  for (const size_t link : {0, 1}) network.cut(link);
  pass(0.5F);
  for (int second = 0; second <= net::seconds_to_return; ++second) visitor->pass(1, 1);
  pass(0.5F);
  EXPECT_EQ(visitor->screen(), "online");
  EXPECT_EQ(visitor->arcade().runs.records().size(), 1U);
  EXPECT_EQ(visitor->arcade().online.unsent(), 1U);
}

TEST_F(OnlineArcade, ALoneRacerWhoGivesUpIsOutAndHasNotWon) {
  start_alone({.game = "knight"});
  pass(6);
  press({ui::Control::escape, ui::Control::down, ui::Control::enter});
  for (int skips = 0; skips < 20 && visitor->screen() != "match_result"; ++skips) press({ui::Control::pad_a});
  ASSERT_EQ(visitor->screen(), "match_result");
  pass(2);
  EXPECT_TRUE(visitor->read_screen().contains("Out!"));
}

TEST_F(OnlineArcade, TheCountdownStandsInTheMiddle) {
  start_alone({.game = "knight"});
  EXPECT_NEAR(wait_for("Go!").x, 0.5, 0.01);
}

TEST_F(OnlineArcade, TheCountdownStandsAsideFromAnOpeningPick) {
  start_alone({.game = "delve", .mode = "relics"});
  const Vec2 place = wait_for("Go!");
  EXPECT_LT(std::max(place.x, place.y), 0.1);
}

class InARoom : public WithAServer, public test::OfEachModeForTwo {};

TEST_P(InARoom, AMatchIsPlayedOverASlowLinkToItsResultAndARematch) {
  network.delay = 0.1;
  arrive();
  choose_server();
  open_room(visitor->arcade(),
            {"HALL", net::Plan{.game = GetParam().game, .mode = GetParam().mode, .bots = {"novice"}}});
  pass(1);
  rival.join({"HALL"});
  pass(1);
  rival.tell(net::Say{net::Phrase::ready});
  pass(1);
  const std::string guest = rival.room()->members.at(1).name;
  EXPECT_TRUE(visitor->arcade().online.is_ready(guest));
  press({ui::Control::enter});
  pass(1);
  ASSERT_EQ(visitor->screen(), "match");
  EXPECT_FALSE(visitor->arcade().online.is_ready(guest));
  visitor->platform.send(platform::Moved{ui::Control::w, 1});
  pass(9);
  visitor->platform.send(platform::Moved{ui::Control::w, 0});
  press({ui::Control::escape, ui::Control::down, ui::Control::enter});
  rival.match()->give_up();
  for (int skips = 0; skips < 20 && visitor->screen() != "match_result"; ++skips) press({ui::Control::pad_a});
  ASSERT_EQ(visitor->screen(), "match_result");
  pass(2);

  const Value own = visitor->traced("match").at(0).at("seats").as_list().at(0);
  EXPECT_GT(own.at("ticks").as_whole(0, INT32_MAX), seconds(2));
  EXPECT_EQ(own.at("hash"), Value(hash_text(rival.match()->run(0).game().hash())));
  EXPECT_EQ(visitor->arcade().runs.records().size(), 1U);
  EXPECT_EQ(visitor->traced("submitted").at(0).at("accepted"), Value(true));
  press({ui::Control::enter});
  pass(1);
  EXPECT_EQ(visitor->screen(), "match");
}

CLEW_FOR_EACH_MODE_FOR_TWO(InARoom, true);

}  // namespace
}  // namespace clew::arcade
