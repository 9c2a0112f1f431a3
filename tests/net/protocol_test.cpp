// Messages, addresses and names.
#include "net/protocol.hpp"

#include <gtest/gtest.h>

#include "net/payloads.hpp"
#include "platform/link.hpp"
#include "support/errors.hpp"

namespace clew::net {
namespace {

TEST(Protocol, AMessageIsOneLineOfJsonWithItsType) {
  const std::string line = write_to_server(Join{"BCDFG"});
  EXPECT_EQ(line, R"({"type":"join","code":"BCDFG","plan":null})");
  EXPECT_EQ(std::get<Join>(read_to_server(line)).code, "BCDFG");
}

TEST(Protocol, WhatIsWrongWithAMessageIsNamed) {
  const auto fault = [](const std::string& line) { return test::error_of([&] { read_to_server(line); }); };
  EXPECT_EQ(fault(R"({"type":"hello","version":2,"new":1})"),
            "one side speaks version 1 of the protocol, and the other version 2");
  EXPECT_EQ(fault(R"({"type":"shout"})"), "there is no message \"shout\"");
  EXPECT_EQ(fault("{}"), "a message needs a type");
  EXPECT_EQ(fault("[" + std::string(100, ',') + "]"), "the message has too many parts");
  EXPECT_NE(fault(R"({"type":"say","phrase":"anything I like"})").find("phrase"), std::string::npos);
}

TEST(Protocol, InputsMayComeInPiecesButNotAskForARetry) {
  sim::InputLog inputs;
  inputs.add(sim::Input::holding({sim::Button::up}), 5);
  inputs.add(sim::Input{.look_x = {77}}, 3);
  EXPECT_EQ(inputs_from(inputs_text(inputs.part(0, 6)) + " " + inputs_text(inputs.part(6, 8))), inputs);
  inputs.add(sim::Inputs::asking(sim::Request::retry));
  EXPECT_THROW(inputs_from(inputs_text(inputs)), Error);
}

TEST(Protocol, AnAddressIsReadAsPeopleTypeIt) {
  for (const auto& [typed, url] : {std::pair{" HTTP://Example.org:8000/?room=BCDFG ", "http://example.org:8000/"},
                                   {"example.org", "http://example.org/"},
                                   {"192.168.1.5:8000", "http://192.168.1.5:8000/"},
                                   {"wss://example.org:443/games/clew", "https://example.org/games/clew/"},
                                   {"http://[::1]:90/index.html#x", "http://[::1]:90/"}})
    EXPECT_EQ(platform::ServerAddress::parse(typed).url(), url);
  for (const char* typed :
       {"", "ftp://example.org", "example.org:0", "example.org:http", "me@example.org", "a b", "a/b c"})
    EXPECT_THROW(platform::ServerAddress::parse(typed), Error) << typed;
}

TEST(Protocol, ANameMayBeInAnyScriptButHasNoMarkup) {
  for (const char* name : {"Ariadne", "O'Neil", "Федра", "阿里阿德涅"}) EXPECT_EQ(fault_in_name(name), "");
  for (const char* name : {"", " padded", "<b>bold</b>", "*stars*", "two\nlines", "seventeen letters"})
    EXPECT_NE(fault_in_name(name), "") << name;
}

}  // namespace
}  // namespace clew::net
