#include "content/xml.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace clew::content {
namespace {

std::string refusal(const std::string& text) {
  return test::error_of([&] { parse_xml(text); });
}

TEST(Xml, GivesNamesAttributesTextAndLines) {
  const XmlElement root = parse_xml(
      "\r\n\r\n<?xml version='1.0'?>\r\n<!-- a -->\r\n<Items>\r\n<item "
      "Name='\xC9p\xE9&amp;'>1<![CDATA[<]]></item></Items>");
  EXPECT_TRUE(root.is("items"));
  EXPECT_EQ(root.line, 5);
  ASSERT_NE(root.child("item"), nullptr);
  EXPECT_EQ(root.child("item")->attribute("name"), "Épé&");
  EXPECT_EQ(root.child("item")->text, "1<");
  EXPECT_EQ(root.child("item")->line, 6);
}

TEST(Xml, BelievesTheBytesOverTheDeclaration) {
  std::string wide = "\xFF\xFE";
  for (const char letter : std::string_view(R"(<?xml version="1.0" encoding="UTF-8"?><a b="c"/>)")) wide += {letter, 0};
  EXPECT_EQ(parse_xml(wide).attribute("b"), "c");
}

TEST(Xml, NamesTheLineAndCause) {
  EXPECT_EQ(refusal("<a>\n<b>\n</a>\n"), "line 3: this closing tag does not match the element that is open");
  EXPECT_EQ(refusal("<a>\n<b x='1' X='2'/></a>"), "line 2: the attribute \"X\" is given twice");
  EXPECT_EQ(refusal("<a/>\n<b/>"), "line 2: a second top-level element: one must hold all the others");
  EXPECT_EQ(refusal("\nhello\n<a/>"), "line 2: expected XML, found the text \"hello\"");
  EXPECT_EQ(refusal(" \n"), "the file is empty: it holds no XML element");
}

TEST(Xml, KnowsAFileCutAnywhere) {
  const std::string whole = "<a>\n<b name=\"x y\">text</b><!-- c -->\n</a>";
  for (size_t size = 1; size < whole.size(); ++size) {
    EXPECT_NE(refusal(whole.substr(0, size)).find("ends too early"), std::string::npos) << size;
  }
}

TEST(Xml, RefusesMoreThan32Levels) {
  const auto nested = [](int depth) {
    std::string text;
    for (int level = 0; level < 2 * depth; ++level) text += level < depth ? "<a>" : "</a>";
    return text;
  };
  EXPECT_EQ(refusal(nested(32)), "no error");
  EXPECT_EQ(refusal(nested(33)), "line 1: nested more than 32 levels deep");
  EXPECT_EQ(refusal(nested(100'000)), "line 1: nested more than 32 levels deep");
}

}  // namespace
}  // namespace clew::content
