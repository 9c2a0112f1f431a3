#include "arcade/screens/standing.hpp"

#include "arcade/screens/captions.hpp"
#include "catalog/twists.hpp"
#include "core/text.hpp"

namespace clew::arcade {
namespace {

std::string place_line(const Arcade& arcade, const Session& session, const store::Record& record) {
  const std::vector<const store::Record*> rows = store::scoreboard(arcade.runs.records(), session.board());
  const int64_t rank = std::ranges::find(rows, record.id, &store::Record::id) - rows.begin() + 1;
  if (rank == 1 && record.result.tally.score > session.best_before()) return arcade.text("end.best");
  if (rank > std::ssize(rows) || rows.size() < 2) return "";
  return arcade.text("end.rank", {{"rank", rank}, {"runs", rows.size()}, {"best", session.best_before()}});
}

std::string challenge_line(const Arcade& arcade, const store::Record& record) {
  if (!record.notes.challenge) return "";
  const int32_t lead = record.result.tally.score - record.notes.challenge->score;
  return challenge_caption(arcade.text, *record.notes.challenge,
                           lead > 0   ? "challenge.won"
                           : lead < 0 ? "challenge.lost"
                                      : "challenge.drawn");
}

std::string streak_line(const Arcade& arcade, const store::Record& record) {
  if (record.notes.daily.empty()) return "";
  const int32_t days = store::career(arcade.runs.records(), record.game).streak(arcade.platform.utc_seconds());
  return days > 0 ? arcade.text("run.streak", {{"days", days}}) : "";
}

void add_discoveries(std::vector<std::string>& lines, Arcade& arcade, const store::Record& record) {
  const store::Records& now = arcade.runs.records();
  store::Records before = now;
  before.erase(record.id);
  const GameEntry& entry = arcade.entry(record.game);
  const std::vector<catalog::Twist> knots =
      twists_of(entry.definition, record.revision, record.mode, catalog::TwistKind::knot);
  const int32_t knot = open_knot(now, record.game, record.mode);
  if (knot > open_knot(before, record.game, record.mode) && knot <= std::ssize(knots)) {
    const std::string name = arcade.text(entry.phrase("twists." + knots[knot - 1].id + ".name"));
    lines.push_back(arcade.text("end.knot_opened", {{"knot", knot}, {"name", name}}));
  }
  const size_t met = met_in(now, record.game, record.mode).size() - met_in(before, record.game, record.mode).size();
  if (met > 0) lines.push_back(arcade.text("end.met", {{"count", met}}));
}

}  // namespace

std::vector<std::string> standing_lines(Arcade& arcade, const Session& session, const store::Record& record) {
  std::vector<std::string> lines{place_line(arcade, session, record), challenge_line(arcade, record),
                                 streak_line(arcade, record)};
  if (const auto& rival = session.plan().rival)
    lines.push_back(arcade.text("race.result", {{"score", rival->result.tally.score}}));
  add_discoveries(lines, arcade, record);
  std::erase(lines, "");
  return lines;
}

std::string earned_line(Arcade& arcade, const Session& session) {
  constexpr size_t most_named = 2;
  const GameEntry& entry = arcade.entry(session);
  std::vector<std::string> names;
  for (const catalog::Achievement* each : session.newly_earned())
    names.push_back(arcade.text(entry.phrase(*each, "name")));
  if (names.size() > most_named + 1) {
    names[most_named] = arcade.text("end.and_more", {{"count", names.size() - most_named}});
    names.resize(most_named + 1);
  }
  return names.empty() || session.setup().custom ? "" : arcade.text("end.earned", {{"names", joined(names, " · ")}});
}

}  // namespace clew::arcade
