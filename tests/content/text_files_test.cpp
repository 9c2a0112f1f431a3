#include <gtest/gtest.h>

#include "content/files.hpp"
#include "content/script.hpp"
#include "content/text_file.hpp"
#include "content/toml.hpp"
#include "core/json.hpp"
#include "support/errors.hpp"

namespace clew::content {
namespace {

using namespace std::string_view_literals;
using test::error_of;

TEST(TextFile, ReadsTheSameHoweverItWasSaved) {
  for (const std::string_view bytes : {"a\xC3\xA9\nz"sv,
                                       "\xEF\xBB\xBF"
                                       "a\xC3\xA9\r\nz"sv,
                                       "a\xE9\rz"sv, "a\xE9\r\r\nz"sv,
                                       "\xFF\xFE"
                                       "a\0\xE9\0\r\0\n\0z\0"sv,
                                       "\xFE\xFF\0a\0\xE9\0\n\0z"sv, "a\0\xE9\0\n\0z\0"sv}) {
    EXPECT_EQ(decode_text(bytes), "aé\nz");
  }
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8\x1E\xDC"sv), "🐞");
}

TEST(TextFile, RefusesHalfOfAUtf16Pair) {
  EXPECT_EQ(error_of([] { decode_text("\xFF\xFE\n\0\x3D\xD8z\0"sv); }), "line 2: broken UTF-16 text");
  EXPECT_EQ(error_of([] { decode_text("\xFF\xFE\x1E\xDC"sv); }), "line 1: broken UTF-16 text");
}

TEST(TextFile, RefusesBinaryData) {
  EXPECT_EQ(error_of([] { decode_text("ab\ncd\0"sv); }), "line 2: this is not a text file: it holds a zero byte");
}

TEST(Toml, LowersKeysAndKeepsLines) {
  const Value value = parse_toml("# note\n[Ant]\nSPEED = 2.0\nname = 'Ann'\n");
  EXPECT_EQ(to_json(value), R"({"ant":{"speed":2,"name":"Ann"}})");
  EXPECT_EQ(value.at("ant").at("name").line(), 4);
}

TEST(Toml, NamesTheLineOfAMistake) {
  EXPECT_EQ(error_of([] { parse_toml("a = 1\nA = 2\n"); }), "line 2: \"a\" is set twice");
  EXPECT_TRUE(error_of([] { parse_toml("a = 1\nb =\n"); }).starts_with("line 2: "));
  std::string deep_key;
  for (int level = 0; level < 100000; ++level) deep_key += "a.";
  EXPECT_EQ(error_of([&] { parse_toml(deep_key + "a = 1"); }), "line 1: nested more than 32 levels deep");
}

TEST(Script, TakesWordsNumbersAndQuotedText) {
  std::vector<ScriptLine> lines = parse_script("// title\n\nsay \"hello there\" -.5 // why\n", "scene.txt");
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_TRUE(lines[0].take("say"));
  EXPECT_EQ(lines[0].word(), "hello there");
  EXPECT_EQ(lines[0].number(), -0.5F);
  EXPECT_EQ(error_of([&] { lines[0].word(); }), "scene.txt:3: the line ends too early");
}

TEST(Files, NamesAFileThatCannotBeRead) {
  EXPECT_EQ(error_of([] { read_file("no such file"); }), "no such file: cannot open it: No such file or directory");
  EXPECT_EQ(error_of([] { read_file("/dev/zero", megabyte); }), "/dev/zero: larger than the limit of 1 MB");
}

}  // namespace
}  // namespace clew::content
