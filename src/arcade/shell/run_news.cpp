// What the arcade says of the run that is being played: notices for the player, and the trace for programs.
#include <fmt/core.h>

#include "arcade/screens/captions.hpp"
#include "arcade/shell/arcade.hpp"
#include "sim/reports.hpp"

namespace clew::arcade {
namespace {

constexpr Ticks ticks_between_traces = 6;

void announce(Arcade& arcade, const GameEntry& entry, const catalog::Achievement& achievement) {
  const auto words = [&](const char* part) { return arcade.text(entry.phrase(achievement, part)); };
  arcade.toasts.add({.text = arcade.text("notice.earned", {{"name", words("name")}, {"how", words("how")}}),
                     .icon = entry.icon(achievement.icon),
                     .is_achievement = true});
}

void tell_split(Arcade& arcade, const GameEntry& entry, const session::Split& split) {
  const Ticks lead = split.lead.value_or(0);
  const char* key = !split.lead ? "race.further" : lead >= 0 ? "race.ahead" : "race.behind";
  const std::string line =
      arcade.text(key, {{"milestone", milestone_caption(arcade.text, entry, split.milestone)},
                        {"seconds", fmt::format("{:.1f}", std::abs(lead) / double{ticks_per_second})}});
  arcade.trace(Value::map({{"type", "split"}, {"text", line}}));
  arcade.toasts.add({.text = line, .is_problem = lead < 0, .seconds = 3});
}

}  // namespace

void Arcade::on_step(const Session& session, const session::Step& step) {
  const sim::Game& game = session.game();
  for (const catalog::Achievement* earned : step.earned) {
    // The end screen names it, and a notice would cover the run's last moment.
    if (!game.over()) announce(*this, entry(session), *earned);
  }
  for (const session::Split& split : step.splits) tell_split(*this, entry(session), split);
  if (session.is_at_limit()) complain(text("notice.longest_run"));
  if (!hooks.trace) return;
  for (const sim::Event& event : step.events) trace(sim::event_line(session.setup(), game.tick(), event));
  if (game.tick() % ticks_between_traces == 0) trace(sim::state_line(game));
}

void Arcade::on_stop(const Session& session) {
  if (hooks.record) hooks.record(session.replay());
  if (!session.game().over()) return;
  trace(sim::result_line(session.setup(), session.game().result()));
  online.send_later(session.record());
}

}  // namespace clew::arcade
