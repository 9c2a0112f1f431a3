#include "arcade/sharing/links.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "arcade/online/online_screens.hpp"
#include "arcade/screens/captions.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "catalog/game_list.hpp"
#include "content/packing.hpp"
#include "content/translation.hpp"
#include "core/text.hpp"
#include "net/payloads.hpp"
#include "store/calendar.hpp"

namespace clew::arcade {
namespace {

using Parameters = std::map<std::string, std::string>;

constexpr size_t largest_linked_file = size_t{1} << 20;
constexpr float challenge_seconds = 8;

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<uint8_t>(letter);
    encoded += byte < 128 && std::isalnum(byte) != 0 ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at) {
    uint8_t byte = 0;
    const bool escaped = text[at] == '%' && at + 2 < text.size() &&
                         std::from_chars(&text[at + 1], text.data() + at + 3, byte, 16).ptr == text.data() + at + 3;
    plain += escaped ? static_cast<char>(byte) : text[at] == '+' ? ' ' : text[at];
    if (escaped) at += 2;
  }
  return plain;
}

/// Those after `?` and those after `#` alike.
Parameters parameters_of(std::string_view link) {
  // A link that ends a sentence is often copied with the sentence's end.
  link = link.substr(0, link.find_last_not_of(".,;:!?)]>'\" ") + 1);
  std::string all(link.substr(std::min(link.find_first_of("?#"), link.size())));
  std::ranges::replace_if(
      all, [](char letter) { return letter == '?' || letter == '#'; }, '&');
  Parameters parameters;
  for (const std::string_view pair : split(all, '&')) {
    const size_t equals = pair.find('=');
    if (equals != std::string_view::npos)
      parameters.emplace(lower_case(pair.substr(0, equals)), percent_decoded(pair.substr(equals + 1)));
  }
  return parameters;
}

bool is_switched_on(const Parameters& given, const std::string& name) {
  const std::string value = given.contains(name) ? given.at(name) : "0";
  require(value == "0" || value == "1", name + " is 0 or 1, not " + in_quotes(value));
  return value == "1";
}

std::optional<std::string> link_with(std::string_view address, std::string_view name, std::string_view bytes) {
  std::string text = content::to_base64(content::compress(bytes, content::Compression::zlib));
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  std::erase(text, '=');
  const std::string link = fmt::format("{}#{}={}", address, name, text);
  return link.size() <= longest_link && bytes.size() <= largest_linked_file ? std::optional(link) : std::nullopt;
}

std::string linked_file(const Parameters& given, const std::string& name) {
  std::string text = given.at(name);
  require(text.size() <= longest_link, "its " + name + " is longer than the limit of 16,000 letters");
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  std::string bytes;
  content::expand(content::from_base64(text), content::Compression::zlib, [&](std::string_view piece) {
    require(bytes.append(piece).size() <= largest_linked_file, "its " + name + " is larger than the limit of 1 MB");
  });
  return bytes;
}

int32_t whole_parameter(const Parameters& given, const std::string& name) {
  if (!given.contains(name)) return 0;
  const int64_t whole = parse_whole(given.at(name)).value_or(-1);
  require(whole >= 0 && whole <= INT32_MAX / 2, "a " + name + " is a whole number, not " + in_quotes(given.at(name)));
  return static_cast<int32_t>(whole);
}

catalog::Variant linked_variant(const Parameters& given) {
  catalog::Variant variant{.mode = given.contains("mode") ? lower_case(given.at("mode")) : "",
                           .knot = whole_parameter(given, "knot"),
                           .revision = whole_parameter(given, "revision")};
  if (!given.contains("twist")) return variant;
  for (const std::string_view id : split(given.at("twist"), ',')) variant.twists.push_back(lower_case(id));
  return variant;
}

RunPlan linked_plan(Arcade& arcade, const GameEntry& entry, const Parameters& given) {
  RunPlan daily = session::daily_plan(arcade.platform, entry.definition);
  if (is_switched_on(given, "daily")) {
    for (const char* name : {"seed", "mode", "twist", "knot", "revision"})
      require(!given.contains(name), "the daily run is the same for everyone, so it takes no seed, mode or twist");
    return daily;
  }
  RunPlan plan = session::fresh_plan(arcade.platform, entry.definition, linked_variant(given));
  if (given.contains("seed")) {
    const std::optional<Seed> seed = parse_seed(given.at("seed"));
    require(seed.has_value(),
            "a seed is a whole number from 0 to 18446744073709551615, not " + in_quotes(given.at("seed")));
    plan.setup.seed = *seed;
    plan.seed_chosen = true;
  }
  return plan.setup == daily.setup ? daily : plan;
}

store::Challenge linked_challenge(const Parameters& given) {
  return {.name = given.contains("name") ? typeable(given.at("name"), longest_name) : "",
          .score = whole_parameter(given, "score"),
          .slowed = is_switched_on(given, "slowed")};
}

void announce(Arcade& arcade, const GameEntry& entry, const store::Challenge& challenge) {
  const std::string line = challenge_caption(arcade.text, challenge, "challenge.set");
  arcade.trace(Value::map({{"type", "challenge"}, {"text", line}}));
  arcade.toasts.add({.text = line, .icon = entry.icon("emblem"), .seconds = challenge_seconds});
}

void follow_to_server(Arcade& arcade, const Parameters& given) {
  require(arcade.hooks.is_served, "rooms need a server, and this page does not come from one");
  const std::string code = given.contains("room") ? net::room_code(given.at("room")) : "";
  arcade.go_home();
  open_online(arcade);
  if (!code.empty()) open_room(arcade, {code});
}

void follow(Arcade& arcade, const Parameters& given) {
  if (given.contains("language") && !content::language_for(given.at("language")))
    arcade.complain(content::no_such_language(given.at("language")));
  if (given.contains("room") || is_switched_on(given, "online")) return follow_to_server(arcade, given);
  if (is_switched_on(given, "thread")) return open_day(arcade, store::date_of(arcade.platform.utc_seconds()));
  if (given.contains("trial")) {
    const std::optional<catalog::ThreadTrial> told = catalog::find_thread_trial(given.at("trial"));
    return start_run(arcade, told ? session::trial_plan(*told)
                                  : session::trial_plan(catalog::read_trial(linked_file(given, "trial"))));
  }
  if (given.contains("replay")) {
    sim::Replay replay = catalog::read_playable_replay(linked_file(given, "replay"));
    if (is_switched_on(given, "race")) return start_run(arcade, session::race_plan(std::move(replay)));
    arcade.go_home();
    return open_replay(arcade, std::move(replay));
  }
  if (!given.contains("game")) return;
  const GameEntry& entry = arcade.entry(given.at("game"));
  RunPlan plan = linked_plan(arcade, entry, given);
  if (given.contains("score")) announce(arcade, entry, plan.challenge.emplace(linked_challenge(given)));
  start_run(arcade, plan);
}

}  // namespace

std::string challenge_link(std::string_view address, const store::Record& record) {
  std::string link = fmt::format("{}?game={}&seed={}", address, record.game, record.seed);
  const sim::Rulebook& rules = catalog::game_named(record.game).rules;
  if (record.mode != rules.modes().front()) link += "&mode=" + percent_encoded(record.mode);
  if (!record.twists.empty()) link += "&twist=" + joined(record.twists, ",");
  if (record.knot > 0) link += fmt::format("&knot={}", record.knot);
  if (record.revision != rules.latest()) link += fmt::format("&revision={}", record.revision);
  if (record.notes.slowed) link += "&slowed=1";
  link += fmt::format("&score={}", std::max(record.result.tally.score, 0));
  return record.notes.name.empty() ? link : link + "&name=" + percent_encoded(record.notes.name);
}

std::optional<std::string> replay_link(std::string_view address, const sim::Replay& replay) {
  return link_with(address, "replay", sim::write_replay(replay));
}

std::optional<std::string> trial_link(std::string_view address, const catalog::TrialFile& file) {
  return link_with(address, "trial", write_trial(file));
}

std::string room_in_link(std::string_view link) try {
  const Parameters given = parameters_of(link);
  return given.contains("room") ? net::room_code(given.at("room")) : "";
} catch (const Error&) {
  return "";
}

void open_link(Arcade& arcade, std::string_view link) {
  try {
    follow(arcade, parameters_of(link));
  } catch (const Error& error) {
    arcade.complain(arcade.text("link.broken", {{"cause", content::translated_message(arcade.text, error.cause())}}));
  }
}

}  // namespace clew::arcade
