// Rooms and their matches, with real clients and bots on a test network.
#include <algorithm>
#include <cmath>
#include <list>

#include "net/room_bot.hpp"
#include "support/modes_for_two.hpp"
#include "support/test_network.hpp"

namespace clew::server {
namespace {

constexpr float frame_seconds = 1.F / 60;

struct Player {
  Player(test::Network& network, const net::Hello& hello) : client(network.connector(), hello) {}

  net::Client client;
  net::RoomBot bot{client, "regular", INT32_MAX};
  std::vector<std::shared_ptr<net::Match>> played;
  bool is_frozen = false;
};

class Rooms : public testing::Test {
 protected:
  Player& arrive(const std::string& name, const net::Plan& plan = {.game = "deep"},
                 const std::string& session = "first") {
    Player& player = players.emplace_back(network, test::hello_from(name, session));
    player.client.join({"HALL", plan});
    pass(1.5F);
    return player;
  }

  void pass(float seconds) {
    for (auto frames = std::lround(seconds / frame_seconds); frames > 0; --frames) {
      network.pass(frame_seconds);
      for (Player& player : players) {
        if (player.is_frozen) continue;
        player.client.update(frame_seconds);
        if (auto match = player.bot.update(frame_seconds)) player.played.push_back(std::move(match));
      }
    }
  }

  void start(Player& host) {
    host.client.tell(net::Act{net::Deed::start});
    pass(5);
  }

  /// The first seat gives up at `most_ticks`, and so does every other in a race. A link is cut every ten seconds or so.
  void play_with_cuts(Ticks most_ticks, Random& random) {
    const size_t before = players.front().played.size();
    const auto is_playing = [&](const Player& it) { return it.played.size() == before; };
    for (int32_t second = 0; std::ranges::any_of(players, is_playing); ++second) {
      ASSERT_LT(second, 2 * most_ticks / ticks_per_second + 90);
      if (random.chance(1, 10)) network.cut(random.bits());
      for (Player& player : players) {
        const auto& match = player.client.match();
        if (match && match->shown().tick() >= most_ticks) match->give_up();
      }
      pass(1);
    }
  }

  void expect_all_agree() const {
    const net::Match& first = *players.front().played.back();
    for (const Player& player : players) {
      const net::Match& match = *player.played.back();
      EXPECT_FALSE(match.is_out_of_step());
      for (int32_t seat = 0; seat < first.seat_count(); ++seat) {
        EXPECT_EQ(match.run(seat).game().result(), first.run(seat).game().result());
        EXPECT_EQ(match.run(seat).inputs(), first.run(seat).inputs());
      }
    }
  }

  /// Two players and a watcher, in each mode for two and then in a race of each game, round and round.
  void play_matches(int32_t count, Ticks most_ticks) {
    network.delay = 0.150;
    network.jitter = 0.040;
    std::vector<test::GameMode> modes = test::modes_for_two(true);
    for (const char* name : {"Ann", "Bo", "Cy"}) arrive(name);
    players.back().client.tell(net::Act{net::Deed::watch});
    Random random;
    for (int32_t match = 0; match < count; ++match) {
      const test::GameMode& mode = modes[match % modes.size()];
      SCOPED_TRACE(testing::Message() << match << " " << mode);
      pass(3);
      Player& host = *std::ranges::find_if(players, [](const Player& it) { return it.client.is_host(); });
      host.client.tell(net::Choose{{.game = mode.game, .mode = mode.mode, .bots = {"novice"}}});
      start(host);
      ASSERT_NO_FATAL_FAILURE(play_with_cuts(most_ticks, random));
      expect_all_agree();
      EXPECT_GT(host.played.back()->run(0).game().tick(), seconds(5));
    }
  }

  test::Network network;
  std::list<Player> players;
};

TEST_F(Rooms, EveryModeStaysInStepThroughDelayJitterAndCuts) {
  play_matches(static_cast<int32_t>(test::modes_for_two(true).size()), seconds(15));
}

class FullRooms : public Rooms {};

TEST_F(FullRooms, AHundredMatchesEndInStep) { play_matches(100, seconds(5 * 60)); }

TEST_F(Rooms, OnlyTheHostChoosesAndTheRoomOutlivesThem) {
  Player& ann = arrive("Ann");
  Player& bo = arrive("Bo");
  bo.client.tell(net::Choose{{.game = "knight"}});
  pass(0.2F);
  EXPECT_EQ(bo.client.take_refusals().at(0).reason, "only the host can do that");
  ann.client.leave();
  pass(0.2F);
  bo.client.tell(net::Choose{{.game = "knight", .seed = 42}});
  start(bo);
  EXPECT_EQ(bo.client.match()->setup(), (test::GameMode{"knight", "standard"}.setup(42)));
}

TEST_F(Rooms, EightPlayThenEightWatchAndThenItIsFull) {
  for (int number = 0; number < 16; ++number) {
    const std::optional<net::RoomState>& room = arrive("Player " + std::to_string(number)).client.room();
    EXPECT_EQ(room.value_or(net::RoomState{}).members.at(number).watching, number >= 8);
  }
  Player& late = arrive("Late");
  EXPECT_FALSE(late.client.wants_room());
  EXPECT_EQ(late.client.take_refusals().at(0).reason, "the room is full");
}

TEST_F(Rooms, ARacerWhoseProgramIsStartedAgainGoesOnFromTheirOwnInputs) {
  start(arrive("Ann"));
  pass(5);
  const uint32_t hash = players.back().client.match()->run(0).hashes().at(3);
  players.clear();
  pass(50);
  const net::Match& match = *arrive("Ann", {}, "second").client.match();
  EXPECT_TRUE(match.is_playing());
  EXPECT_EQ(match.run(0).hashes().at(3), hash);
}

TEST_F(Rooms, ARacerWhoIsGoneForAMinuteIsOutAndTheOthersFinish) {
  Player& ann = arrive("Ann");
  arrive("Bo");
  start(ann);
  players.pop_back();
  ann.client.match()->give_up();
  pass(55);
  EXPECT_TRUE(ann.played.empty());
  pass(10);
  ASSERT_EQ(ann.played.size(), 1U);
  EXPECT_EQ(ann.played.back()->run(1).game().outcome(), sim::Outcome::quit);
  EXPECT_EQ(ann.client.room().value_or(net::RoomState{}).members.size(), 1U);
}

TEST_F(Rooms, OneWhoseProgramStallsIsEndedAtTheSameTickForEveryone) {
  const test::GameMode mode = test::modes_for_two(false).front();
  Player& ann = arrive("Ann", {.game = mode.game, .mode = mode.mode});
  Player& bo = arrive("Bo");
  start(ann);
  bo.is_frozen = true;
  pass(62);
  bo.is_frozen = false;
  pass(2);
  ASSERT_EQ(bo.played.size(), 1U);
  expect_all_agree();
}

TEST_F(Rooms, GivingUpEndsAGameForTwoThoughTheOtherOnlySaysThatTheyAreThere) {
  const test::GameMode mode = test::modes_for_two(false).front();
  Player& ann = arrive("Ann", {.game = mode.game, .mode = mode.mode});
  Player& bo = arrive("Bo");
  ann.client.tell(net::Act{net::Deed::start});
  bo.is_frozen = true;
  pass(6);
  ann.client.match()->give_up();
  for (int second = 0; second < 12; ++second) {
    bo.client.tell(net::Moves{.match = 1, .seat = 1, .inputs = "   "});
    pass(1);
  }
  EXPECT_EQ(ann.played.size(), 1U);
}

TEST_F(Rooms, ASeatIsGivenBackBeforeTheServerHasSeenItsLinkDie) {
  Player& before = arrive("Ann");
  start(before);
  before.is_frozen = true;
  pass(6);
  const Player& after = arrive("Ann", {}, "second");
  EXPECT_TRUE(after.client.match()->is_playing());
  EXPECT_EQ(after.client.room().value_or(net::RoomState{}).members.size(), 1U);
}

TEST_F(Rooms, AWrongHashIsNoticed) {
  Player& ann = arrive("Ann");
  Player& bo = arrive("Bo");
  start(ann);
  pass(2);
  EXPECT_FALSE(ann.client.match()->is_out_of_step());
  ann.client.match()->hear({.match = 1, .seat = 1, .second = 1, .hash = bo.client.match()->run(1).hashes().at(0) + 1});
  pass(0.1F);
  EXPECT_TRUE(ann.client.match()->is_out_of_step());
}

TEST_F(Rooms, MovesForAnothersSeatEndOnlyTheSendersLink) {
  Player& ann = arrive("Ann");
  Player& bo = arrive("Bo");
  start(ann);
  bo.client.tell(net::Moves{.match = 1, .seat = 0, .done = true});
  pass(0.1F);
  EXPECT_EQ(bo.client.take_refusals().at(0).reason, "that seat is not yours");
  EXPECT_TRUE(ann.client.is_online());
  EXPECT_TRUE(ann.client.match()->is_playing());
}

TEST_F(Rooms, APhraseReachesTheRoomAtMostOnceASecond) {
  Player& ann = arrive("Ann");
  Player& bo = arrive("Bo");
  for (int times = 0; times < 5; ++times) ann.client.tell(net::Say{net::Phrase::ready, "Someone else"});
  pass(0.1F);
  const std::vector<net::Say> heard = bo.client.take_sayings();
  ASSERT_EQ(heard.size(), 1U);
  EXPECT_EQ(heard.front().name, "Ann");
}

}  // namespace
}  // namespace clew::server
