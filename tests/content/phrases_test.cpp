#include "content/phrases.hpp"

#include <gtest/gtest.h>

#include "content/catalogue.hpp"
#include "content/plural_rule.hpp"
#include "content/translation.hpp"
#include "core/error.hpp"

namespace clew::content {
namespace {

TEST(Phrases, ANounAgreesWithItsCount) {
  const Phrases text;
  EXPECT_EQ(text("run.points", {{"score", 1}}), "1 point");
  EXPECT_EQ(text("run.points", {{"score", 0}}), "0 points");
  EXPECT_EQ(text("run.points", {{"score", 1001}}), "1,001 points");
}

TEST(Phrases, APluralRuleIsReadAsCReadsIt) {
  const char* russian = "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
  std::vector<uint64_t> forms;
  for (const uint64_t count : {1, 21, 3, 5, 11, 112}) forms.push_back(apply_plural_rule(russian, count));
  EXPECT_EQ(forms, (std::vector<uint64_t>{0, 0, 1, 2, 2, 2}));
  EXPECT_EQ(apply_plural_rule("9 - 2 - n * 2 + !0", 3), 2U);
  for (const char* broken : {"", "n ?", "(n", "n n", "n % 0"}) EXPECT_THROW(apply_plural_rule(broken, 1), Error);
}

TEST(Phrases, EnglishThatALanguageLacksKeepsEnglishPlurals) {
  EXPECT_EQ(plural_form(Value::map({{"rule", "0"}, {"forms", 1}}), "5", 2), 1U);
}

TEST(Catalogue, FuzzyObsoleteAndEmptyEntriesTranslateNothing) {
  const Catalogue catalogue = parse_catalogue(
      "#, fuzzy\nmsgid \"a\"\nmsgstr \"x\"\n\n#, fuzzy\n#~ msgid \"b\"\n#~ msgstr \"y\"\n\n"
      "msgid \"c\"\nmsgstr \"\"\n\"one\\n\"\n\"two\"\n\nmsgid \"d\"\nmsgstr \"\"\n");
  ASSERT_EQ(catalogue.entries.size(), 3U);
  EXPECT_TRUE(catalogue.entries[0].translations.empty());
  EXPECT_EQ(catalogue.entries[1].translations, std::vector<std::string>{"one\ntwo"});
  EXPECT_TRUE(catalogue.entries[2].translations.empty());
}

TEST(Catalogue, AFaultIsGivenWithItsLine) {
  for (const auto& [text, wanted] : std::initializer_list<std::pair<const char*, const char*>>{
           {"\nmsgid \"a\"\nmsgstr \"x", "3 a quotation mark is not closed"},
           {"msgstr \"x\"", "1 unexpected \"msgstr\""},
           {"\nmsgid \"a\"\n", "2 this entry has no msgstr"},
           {"\nmsgid \"{a}\"\nmsgstr \"{b}\"\n", "2 the English has no placeholder \"b\""},
           {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"x\"\n", "1 expected 2 plural forms, found 1"},
           {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n;\"",
            "1 the plural rule gives a form beyond nplurals"}}) {
    try {
      parse_catalogue(text);
      ADD_FAILURE() << text;
    } catch (const Error& error) {
      EXPECT_EQ(std::to_string(error.line()) + " " + error.cause(), wanted);
    }
  }
}

TEST(Translation, ATagFindsItsLanguageOrAKindredOne) {
  EXPECT_EQ(language_for("ZH_hans"), "zh-Hans");
  EXPECT_EQ(language_for("zh-CN"), "zh-Hans");
  EXPECT_EQ(language_for("pt_PT"), "pt-BR");
  EXPECT_EQ(first_language_of(std::vector<std::string>{"", "tlh", "en-GB", "zh"}), "en");
  EXPECT_EQ(language_for("C"), std::nullopt);
}

TEST(Translation, AMessageIsTranslatedPieceByPieceAndWhatIsUnknownStays) {
  const Phrases text("zh-Hans");
  EXPECT_EQ(translated_message(text, "a.clew: cannot open it: Permission denied"), "a.clew: 无法打开：权限不足");
  EXPECT_EQ(translated_message(text, "a.toml:3: \"seed\" is missing"), "a.toml:3: 缺少 \"seed\"");
  EXPECT_EQ(translated_message(text, "a.png: the picture is damaged or cut short (IDAT: CRC error)"),
            "a.png: 图片已损坏或不完整");
  EXPECT_EQ(translated_message(text, "a.trial:1: Error while parsing value: could not determine value type"),
            "a.trial:1: 这一行不是有效的 TOML");
  EXPECT_EQ(translated_message(text, "the walls are light; so is this"), "墙是浅色的; so is this");
  EXPECT_EQ(translated(text, "Plague Rat"), "瘟疫鼠");
  EXPECT_EQ(translated(text, "My Own Rat"), "My Own Rat");
}

}  // namespace
}  // namespace clew::content
