// What the arcade needs of every game in the list.
#include "arcade/screens/captions.hpp"
#include "arcade/visitor.hpp"
#include "catalog/notebook.hpp"
#include "catalog/twists.hpp"
#include "sim/timeline.hpp"
#include "support/each_game.hpp"

namespace clew::arcade {
namespace {

class EachGame : public test::OfEachGame {};

TEST_P(EachGame, ItHasTheWordsAndIconsThatTheArcadeShows) {
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
  const GameEntry& entry = arcade.entry(rules.id);
  ASSERT_GE(entry.achievements.size(), 6U);
  for (const char* key : {"title", "genre", "blurb"}) EXPECT_NE(arcade.text(entry.phrase(key)), "");
  for (const Value& page : arcade.text.find(entry.phrase("guide"))->as_list()) {
    for (const Value& line : page.at("entries").as_list())
      EXPECT_NO_THROW(arcade.picture(entry.icon(line.at("icon").as_text())));
  }
  if (const Value* medals = arcade.text.find(entry.phrase("medals"))) {
    for (const Value::Entry& medal : medals->as_map()) {
      if (medal.key == "none") continue;
      EXPECT_NO_THROW(arcade.picture(entry.icon("medal_" + medal.key)));
    }
  }
  for (const auto& [event, mark] : entry.profile.marks)
    EXPECT_NE(arcade.text.find(entry.phrase("legend." + event)), nullptr) << event;
  sim::Timeline timeline(rules, test::golden_replays(rules.id).at(0), {});
  timeline.scout(timeline.length());
  for (const sim::Timeline::Cue& cue : timeline.cues())
    EXPECT_NE(milestone_caption(arcade.text, entry, cue.event), "") << cue.event.name;
  arcade.feature(entry);
  visitor.play(rules.id);
  open_career(arcade, entry);
  visitor.pass(0.1F);
  open_keys(arcade, rules.id);
  visitor.pass(0.1F);
  open_lobby(arcade, entry);
  visitor.pass(0.1F);
  EXPECT_EQ(visitor.screen(), "lobby");
}

TEST_P(EachGame, EachTwistAndNotebookEntryHasItsWordsAndIcon) {
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
  const GameEntry& entry = arcade.entry(rules.id);
  const auto check = [&](const std::string& key, const std::string& icon) {
    for (const char* part : {".name", ".about"}) EXPECT_NE(arcade.text.find(entry.phrase(key + part)), nullptr) << key;
    EXPECT_NO_THROW(arcade.picture(entry.icon(icon))) << key;
  };
  for (const std::string_view mode : rules.modes()) {
    for (const catalog::TwistKind kind : every<catalog::TwistKind>) {
      for (const catalog::Twist& it : twists_of(definition, rules.latest(), mode, kind))
        check("twists." + it.id, it.icon);
    }
    for (const catalog::NotebookEntry& it : catalog::notebook_of(definition, mode)) {
      check("notebook." + it.id, definition.asset_path("notebook#" + it.id));
      EXPECT_NE(arcade.text.find(entry.phrase("notebook_sections." + it.section)), nullptr) << it.id;
    }
  }
}

CLEW_FOR_EACH_GAME(EachGame);

}  // namespace
}  // namespace clew::arcade
