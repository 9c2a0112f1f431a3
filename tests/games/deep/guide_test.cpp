// What the instructions say, held against the rules that they describe.
#include "content/phrases.hpp"
#include "games/deep/rules/hits.hpp"
#include "games/deep/tank.hpp"

namespace clew::deep {
namespace {

/// The first entry of the instructions that mentions `subject`, without its stars; empty if none does.
std::string entry_on(std::string_view subject) {
  static const content::Phrases text;
  for (const Value& page : text.at("deep.guide").as_list()) {
    for (const Value& entry : page.at("entries").as_list()) {
      std::string words = entry.at("text").as_text();
      std::erase(words, '*');
      if (words.find(subject) != std::string::npos) return words;
    }
  }
  return {};
}

void expect_told(std::string_view subject, std::initializer_list<std::string> facts) {
  const std::string entry = entry_on(subject);
  for (const std::string& fact : facts)
    EXPECT_NE(entry.find(fact), std::string::npos) << "of '" << subject << "' nothing says '" << fact << "'";
}

TEST(TheGuide, TheInstructionsTellTheStoryTheFishAndTheControls) {
  expect_told("tide", {"scattered your eggs", "fish with a lantern", "{move} to swim"});
  expect_told("{pause}", {"pauses", "restart", "exit"});
}

TEST(TheGuide, TheInstructionsGiveTheGoalTheScoreAndTheHealthAsTheRulesHaveThem) {
  const auto eggs_for = [](Medal medal) { return std::to_string(eggs_for_medal[index_of(medal)]); };
  expect_told("Touch an egg", {"score 1", "all " + std::to_string(Tank(1).config.tuning.reef.eggs) + " to win"});
  expect_told("bronze", {eggs_for(Medal::bronze) + " eggs earn bronze", eggs_for(Medal::silver) + " silver",
                         eggs_for(Medal::gold) + " gold"});
  expect_told("health", {std::to_string(full_health) + " health", "At 0"});
}

TEST(TheGuide, TheInstructionsExplainEachCreatureWithItsDamageAndEachItem) {
  const auto damage = [](Kind kind) { return "(" + std::to_string(damage_of(kind)) + " damage)"; };
  expect_told("The angler", {damage(Kind::angler), "hunts", "pulses"});
  expect_told("The eel", {damage(Kind::eel), "stuns", "lights up"});
  expect_told("The blue jellyfish", {damage(Kind::jellyfish_blue), "slowly"});
  expect_told("The green jellyfish", {damage(Kind::jellyfish_green), "patrols"});
  expect_told("The octopus", {damage(Kind::octopus), "ink"});
  expect_told("The turtle", {"friend", "eggs"});
  expect_told("The anemone", {"heals", "{action}"});
  expect_told("Kelp", {"slows"});
  expect_told("A current", {"sweeps"});
}

}  // namespace
}  // namespace clew::deep
