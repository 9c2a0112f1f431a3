#include "arcade/screens/captions.hpp"

#include <fmt/core.h>

#include "arcade/shell/settings.hpp"
#include "content/translation.hpp"
#include "core/text.hpp"
#include "ui/rich_text.hpp"

namespace clew::arcade {
namespace {

std::string dotted(std::vector<std::string> parts) {
  std::erase(parts, "");
  return joined(parts, " · ");
}

}  // namespace

std::string milestone_caption(const content::Phrases& text, const GameEntry& entry, const sim::Event& event) {
  const std::string key = entry.phrase("milestones.").append(event.name);
  if (text.find(key) == nullptr) return "";
  // A detail that is a name, such as a medal's, is given in the game's words for it.
  Value::Map details = event.details.as_map();
  for (auto& [name, value] : details) {
    if (value.kind() != Value::Kind::text) continue;
    if (const Value* word = text.find(entry.phrase(name + "s." + value.as_text()))) value = *word;
  }
  return text.filled(key, details);
}

std::string mode_phrase(const content::Phrases& text, const GameEntry& entry, const std::string& table,
                        const std::string& mode) {
  const std::string key = table + "." + mode;
  return text.find(entry.phrase(key)) != nullptr ? entry.phrase(key) : key;
}

std::string mode_caption(const content::Phrases& text, const GameEntry& entry, const std::string& mode) {
  const Value* phrase = text.find(mode_phrase(text, entry, "modes", mode));
  const std::vector<std::string_view>& modes = entry.definition.rules.modes();
  return modes.size() < 2 && mode == modes.front() ? "" : phrase != nullptr ? phrase->as_text() : mode;
}

std::string bot_caption(const content::Phrases& text, const std::string& skill) {
  const Value* name = text.at("skills").find(skill);
  return text("run.bot", {{"skill", name != nullptr ? name->as_text() : skill}});
}

sim::BySeat<std::string> seat_names(const content::Phrases& text, const store::Notes& notes) {
  sim::BySeat<std::string> names;
  // The first person is the one whose runs these are.
  std::string owner = notes.name;
  for (size_t seat = 0; seat < notes.seats.size(); ++seat) {
    const store::Seated& seated = notes.seats[seat];
    names[seat] = !seated.bot.empty()    ? bot_caption(text, seated.bot)
                  : !seated.name.empty() ? seated.name
                                         : std::exchange(owner, "");
    names[seat] = typeable(names[seat], 2 * longest_name);
    if (names[seat].empty()) names[seat] = text("seats.player", {{"number", seat + 1}});
  }
  return names;
}

std::string player_caption(const content::Phrases& text, const store::Notes& notes) {
  if (!notes.seats.empty()) {
    const sim::BySeat<std::string> names = seat_names(text, notes);
    return text("seats.both", {{"first", names[0]}, {"second", names[1]}});
  }
  if (!notes.bot.empty()) return bot_caption(text, notes.bot);
  return notes.name.empty() ? text("run.nameless") : notes.name;
}

std::string run_caption(const content::Phrases& text, const GameEntry& entry, const store::Record& record) {
  if (!record.trial.empty()) {
    return dotted({record.title.empty() ? text("trial.untitled") : content::translated(text, record.title),
                   record.notes.slowed ? text("run.slowed") : "", record.notes.raced ? text("run.raced") : ""});
  }
  return dotted({mode_caption(text, entry, record.mode),
                 record.notes.daily.empty() ? "" : text("run.daily", {{"date", record.notes.daily}}),
                 text("run.seed", {{"seed", std::to_string(record.seed)}}),
                 record.knot > 0 ? text("run.knot", {{"knot", record.knot}}) : "",
                 record.twists.empty() ? "" : text("run.assisted"),
                 record.notes.slowed ? text("run.slowed")
                 : record.custom     ? text("run.custom")
                                     : "",
                 record.revision == entry.definition.rules.latest() ? "" : text("run.older_rules"),
                 record.notes.raced ? text("run.raced") : ""});
}

std::string board_caption(const content::Phrases& text, const GameEntry& entry, const catalog::Board& board) {
  const std::string caption =
      dotted({mode_caption(text, entry, board.mode), board.knot > 0 ? text("run.knot", {{"knot", board.knot}}) : "",
              board.assisted ? text("run.assisted") : "", board.custom ? text("run.custom") : ""});
  return caption.empty() ? text("scores.standard") : caption;
}

std::string challenge_caption(const content::Phrases& text, const store::Challenge& challenge, const std::string& key) {
  const std::string name = challenge.name.empty() ? text("challenge.nameless") : ui::literal(challenge.name);
  return text(key, {{"name", name}, {"score", challenge.score}}) +
         (challenge.slowed ? " " + text("challenge.slowed") : "");
}

std::string outcome_caption(const content::Phrases& text, const sim::Result& result) {
  if (const auto scores = sim::scores_of(result.tally); scores && result.tally.details.find("winner") != nullptr)
    return text("seats.score", {{"first", (*scores)[0]}, {"second", (*scores)[1]}});
  return text("run.ended." + std::string(name_of(result.outcome)),
              {{"time", content::clock_text(result.ticks / ticks_per_second)}});
}

std::string share_line(const content::Phrases& text, const GameEntry& entry, const store::Record& record,
                       int32_t streak) {
  const std::string medal = store::medal_of(record.result.tally);
  return dotted(
      {"Clew", text(entry.phrase("title")), run_caption(text, entry, record),
       text("run.points", {{"score", record.result.tally.score}}),
       medal.empty() ? "" : text(record.trial.empty() ? entry.phrase("medals." + medal) : "trial.medals." + medal),
       outcome_caption(text, record.result),
       record.notes.daily.empty() || streak < 2 ? "" : text("run.streak", {{"days", streak}})});
}

std::string file_stem(const sim::Replay& replay) {
  return fmt::format("{}-{}-{}", replay.setup.game, replay.setup.seed, replay.result.tally.score);
}

}  // namespace clew::arcade
