// Choosing a language, and a tour of the screens in each.
#include <gtest/gtest.h>

#include <set>

#include "content/catalogue.hpp"
#include "core/text.hpp"
#include "render/canvas/text_watch.hpp"
#include "render/gl/draw_calls.hpp"
#include "support/offscreen.hpp"
#include "tour.hpp"
#include "ui/rich_text.hpp"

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
    // Points that float up from the world go off the screen with it.
    if (drawn.text.starts_with('+')) return;
    // Pages scroll up and down, so only the sides cut.
    if (drawn.place.overlaps(drawn.clip) && drawn.place.clipped(drawn.clip).w < drawn.place.w - 1)
      note("cut", drawn.text);
  }
};

/// Goes on a tour in each of `languages`, and draws every stop wide and upright.
void proofread(const std::vector<std::string>& languages, const std::function<void(test::Tour&)>& route) {
  for (const std::string& language : languages) {
    Proofreader reader;
    test::Tour tour([&](test::Tour& at) {
      for (const platform::Size size : {platform::Size{192, 108}, platform::Size{90, 195}}) {
        at.visitor.platform.resize(size);
        for (int frame = 0; frame < 2; ++frame) {
          reader.where = language + " " + std::string(at.visitor.screen());
          at.pass(0.1F);
        }
      }
    });
    tour.arcade.choose_language(language);
    route(tour);
    EXPECT_GT(reader.texts, 0);
    EXPECT_EQ(joined(reader.faults, "\n"), "");
  }
}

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

TEST(Languages, TheMenusAndARunCanBeReadInTheTwoOtherScripts) {
  proofread({"ru", "zh-Hans"}, [](test::Tour& tour) {
    tour.arcade_screens();
    tour.game_menus(tour.arcade.entries.front());
    tour.run(tour.arcade.entries.front(), "", 600);
  });
}

TEST(FullLanguages, EveryScreenModeAndTrialCanBeReadInEach) {
  proofread(content::languages(), [](test::Tour& tour) {
    tour.everything();
    EXPECT_EQ(joined(tour.screens_missed()), "");
  });
}

}  // namespace
}  // namespace clew::arcade
