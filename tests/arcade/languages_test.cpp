// Choosing a language, and a tour of the screens in each.
#include <gtest/gtest.h>

#include <set>

#include "arcade/online/online_screens.hpp"
#include "arcade/screens/chapters.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "content/catalogue.hpp"
#include "core/text.hpp"
#include "render/canvas/text_watch.hpp"
#include "render/gl/draw_calls.hpp"
#include "stage/view/autoplay.hpp"
#include "support/offscreen.hpp"
#include "support/test_network.hpp"
#include "ui/rich_text.hpp"
#include "visitor.hpp"

namespace clew::arcade {
namespace {

/// While it lives, nothing reaches the screen, and what is wrong with the text is noted.
class Proofreader {
 public:
  Proofreader() {
    render::draw_calls.withheld = true;
    render::text_watch.on_missing = [this](char32_t letter) {
      std::string written;
      append_letter(written, letter);
      note("missing letter", written);
    };
    render::text_watch.on_drawn = [this](const render::DrawnText& drawn) { read(drawn); };
  }
  Proofreader(const Proofreader&) = delete;
  ~Proofreader() {
    render::draw_calls.withheld = false;
    render::text_watch = {};
  }

  std::string where;
  std::set<std::string> faults;
  int64_t texts = 0;

 private:
  /// Text that is shrunk further than this to fit cannot be read.
  static constexpr float least_kept = 0.5F;

  void note(const std::string& fault, std::string_view text) {
    faults.insert(where + ": " + fault + ": " + std::string(text));
  }

  void read(const render::DrawnText& drawn) {
    ++texts;
    if (drawn.text.find_first_of("{}") != std::string_view::npos) note("unfilled", drawn.text);
    if (drawn.kept < least_kept) note("squeezed", drawn.text);
    // Pages scroll up and down, so only the sides cut.
    if (drawn.place.overlaps(drawn.clip) && drawn.place.clipped(drawn.clip).w < drawn.place.w - 1)
      note("cut", drawn.text);
  }
};

/// Opens screens, and draws each wide and upright.
class Tour {
 public:
  explicit Tour(const std::string& language) {
    visitor_.platform.network = network_.connector();
    arcade_.choose_language(language);
  }

  std::string faults() const { return reader_.texts > 0 ? joined(reader_.faults, "\n") : "no text was drawn"; }

  void arcade_screens() {
    look();
    visit([&] { open_settings(arcade_); }, {ui::Control::pad_right_bumper, ui::Control::pad_right_bumper,
                                            ui::Control::pad_right_bumper, ui::Control::pad_right_bumper});
    visit([&] { open_credits(arcade_); });
    visit([&] { open_question(arcade_, {.heading = arcade_.text("settings.name"), .text = "Ёж 王玥 Ñão"}); });
    visit([&] { open_workshop(arcade_); });
    visit([&] { open_thread(arcade_); });
    visit([&] { open_day(arcade_, "2027-01-01"); });
    visit([&] { open_online(arcade_); });
    arcade_.online.choose(platform::ServerAddress::parse("example.org"));
    visit([&] { open_online(arcade_); });
    visit([&] { open_server_boards(arcade_, todays_board(arcade_, arcade_.entry("deep"))); });
    visit(
        [&] {
          open_room(arcade_, {"HALL", net::Plan{.game = "deep", .mode = "standard", .bots = {"novice"}}});
        },
        {ui::Control::enter, ui::Control::escape});
  }

  void game_menus(const GameEntry& entry) {
    visit([&] { open_lobby(arcade_, entry); });
    visit([&] { open_career(arcade_, entry); });
    visit([&] { open_keys(arcade_, entry.id); });
    visit([&] { open_for_two(arcade_, entry); });
    visit([&] { open_rivals(arcade_, catalog::standard_setup(entry.definition, 7)); });
    for (const std::string_view name : entry.definition.rules.modes()) {
      const std::string mode(name);
      visit([&] { open_guide(arcade_, entry, mode, false); }, {ui::Control::enter});
      visit([&] { open_assists(arcade_, entry, mode); });
      if (std::optional<Chapters> chapters = chapters_of(entry, mode))
        visit([&] { open_chapters(arcade_, entry, *chapters, {catalog::standard_setup(entry.definition, 7)}); });
    }
    visit([&] { open_notebook(arcade_, entry, std::string(entry.definition.rules.modes().back())); });
  }

  /// The play, pause, end and replay of a bot's run.
  void run(const GameEntry& entry, std::string_view mode, Ticks ticks) {
    const RunPlan plan{catalog::standard_setup(entry.definition, 7, {.mode = std::string(mode)})};
    stage::Autoplay bot(entry.definition, plan.setup, "regular");
    bot.run_to(ticks);
    const sim::Replay replay = bot.run().replay();
    const std::shared_ptr<Session> session = Session::take_over(arcade_, plan, bot.take_run());
    open_play(arcade_, session, Opening::pause);
    look();
    end(*session);
    visit([&] { open_replay(arcade_, replay); });
  }

  void trial(const catalog::ThreadTrial& trial) {
    const std::shared_ptr<Session> session = Session::start(arcade_, session::trial_plan(trial));
    open_play(arcade_, session, Opening::guide);
    look();
    press(ui::Control::enter);
    end(*session);
  }

  const std::vector<GameEntry>& entries() const { return arcade_.entries; }

 private:
  void look() {
    for (const platform::Size size : {platform::Size{192, 108}, platform::Size{90, 195}}) {
      visitor_.platform.resize(size);
      for (int frame = 0; frame < 2; ++frame) {
        reader_.where = arcade_.language() + " " + std::string(visitor_.screen());
        network_.pass(0.1F);
        visitor_.pass(0.1F);
      }
    }
  }

  void press(ui::Control key) {
    visitor_.platform.tap(key);
    look();
  }

  void visit(const std::function<void()>& open, std::initializer_list<ui::Control> keys = {}) {
    open();
    look();
    for (const ui::Control key : keys) press(key);
    arcade_.home = nullptr;
    arcade_.go_home();
    visitor_.pass(0.1F);
  }

  void end(Session& session) {
    session.quit();
    visit([] {}, {ui::Control::escape, ui::Control::pad_a, ui::Control::scroll_lock, ui::Control::scroll_lock});
  }

  Proofreader reader_;
  test::Network network_;
  test::Visitor visitor_;
  Arcade& arcade_ = visitor_.arcade();
};

TEST(Languages, TheFlagComesBeforeTheSettingAndTheSettingBeforeTheSystem) {
  platform::MemoryStorage storage;
  platform::Headless platform({64, 36}, &storage);
  const auto language_with = [&](Hooks hooks) { return App(platform, std::move(hooks)).arcade().text("language"); };
  EXPECT_EQ(language_with({.locales = {"tlh"}}), "English");
  EXPECT_EQ(language_with({.locales = {"tlh", "zh-CN"}}), "简体中文");
  App(platform).arcade().choose_language("en");
  EXPECT_EQ(language_with({.locales = {"zh-CN"}}), "English");
  EXPECT_EQ(language_with({.language = "zh-Hans"}), "简体中文");
  EXPECT_EQ(language_with({}), "English");
}

TEST(Languages, OneThatMustBeFetchedIsTakenUpWhenItComes) {
  platform::Headless platform({64, 36});
  bool has_come = false;
  App app(platform, {.language = "zh-Hans", .fetch_language = [&](const std::string&) { return has_come; }});
  app.frame();
  EXPECT_EQ(app.arcade().text("language"), "English");
  has_come = true;
  app.frame();
  EXPECT_EQ(app.arcade().text("language"), "简体中文");
}

TEST(Languages, ARunIsTheSameInEach) {
  test::Visitor visitor;
  std::set<uint64_t> hashes;
  for (const std::string& language : content::languages()) {
    visitor.arcade().choose_language(language);
    const auto session = Session::start(visitor.arcade(), {catalog::standard_setup(catalog::game_named("delve"), 7)});
    session->step({});
    hashes.insert(session->game().hash());
    session->quit();
    EXPECT_FALSE(visitor.arcade().runs.records().at(session->id()).custom) << language;
  }
  EXPECT_EQ(hashes.size(), 1U);
}

TEST(Languages, EveryTypefaceDrawsEveryLetterOfEveryCatalogue) {
  test::Offscreen offscreen({64, 36});
  Proofreader reader;
  for (const std::string& language : content::languages()) {
    std::string all;
    for (const content::CatalogueEntry& entry : content::catalogue_of(language).entries) {
      // These are copied to the clipboard, and never drawn.
      if (!entry.context.starts_with("day.marks.")) all += joined(entry.translations, "");
    }
    std::erase(all, '\n');
    for (const render::Typeface typeface : every<render::Typeface>)
      offscreen.frontend.ui.canvas().text_width(all, {.typeface = typeface});
  }
  EXPECT_EQ(joined(reader.faults), "");
  offscreen.frontend.ui.canvas().text_width("ก", {});
  EXPECT_EQ(reader.faults.size(), 1U);
}

TEST(Languages, ChineseBreaksBetweenLettersButNotBeforeAStop) {
  test::Offscreen offscreen({64, 36});
  ui::Ui& ui = offscreen.frontend.ui;
  const float letter = ui.canvas().text_width("迷", {});
  const Vec2 line = ui::measure_paragraph(ui, "迷宫迷", 3.5F * letter, {});
  const Vec2 size = ui::measure_paragraph(ui, "迷宫*迷*。", 3.5F * letter, {});
  EXPECT_NEAR(size.x, 2 * letter, 0.1F);
  EXPECT_NEAR(size.y, 2 * line.y, 0.1F);
}

TEST(Languages, TheMenusAndARunCanBeReadInEach) {
  for (const std::string& language : content::languages()) {
    if (language == "en") continue;
    Tour tour(language);
    tour.arcade_screens();
    tour.game_menus(tour.entries().front());
    tour.run(tour.entries().front(), "", 600);
    EXPECT_EQ(tour.faults(), "");
  }
}

TEST(FullLanguages, EveryGameModeAndTrialCanBeReadInEach) {
  for (const std::string& language : content::languages()) {
    Tour tour(language);
    tour.arcade_screens();
    for (const GameEntry& entry : tour.entries()) {
      tour.game_menus(entry);
      for (const std::string_view mode : entry.definition.rules.all_modes(entry.definition.rules.latest()))
        tour.run(entry, mode, 1200);
      for (const catalog::ThreadTrial& trial : catalog::thread_trials()) {
        if (trial.game == entry.id) tour.trial(trial);
      }
    }
    EXPECT_EQ(tour.faults(), "");
  }
}

}  // namespace
}  // namespace clew::arcade
