#include "content/phrases.hpp"

#include <gtest/gtest.h>

#include "content/toml.hpp"

namespace clew::content {
namespace {

TEST(Phrases, ANounAgreesWithItsCount) {
  const Phrases text;
  EXPECT_EQ(text("run.points", {{"score", 1}}), "1 point");
  EXPECT_EQ(text("run.points", {{"score", 0}}), "0 points");
  EXPECT_EQ(text("run.points", {{"score", 1001}}), "1,001 points");
}

TEST(Phrases, ALanguageSaysWhichCountsTakeWhichForm) {
  const Value russian = parse_toml(R"(plurals = [["*1"], ["*2", "*3", "*4"], ["*11", "*12", "*13", "*14"]])");
  std::vector<size_t> forms;
  for (const char* count : {"1", "21", "3", "5", "11", "112"})
    forms.push_back(plural_form(russian.at("plurals"), count, 3));
  EXPECT_EQ(forms, (std::vector<size_t>{0, 0, 1, 2, 2, 2}));
  EXPECT_EQ(plural_form(russian.at("plurals"), "11", 2), 1U);
}

}  // namespace
}  // namespace clew::content
