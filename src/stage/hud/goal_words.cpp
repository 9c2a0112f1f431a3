#include "stage/hud/goal_words.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/rich_text.hpp"

namespace clew::stage {
namespace {

/// A stranger's replay may name a deed that has no words.
std::string deed_words(const content::Phrases& text, std::string_view game, const sim::Deed& deed,
                       std::string_view form, int32_t count) {
  const std::string key = fmt::format("{}.trial.deed.{}.{}", game, deed.id, form);
  const Value* phrase = text.find(key);
  return phrase != nullptr && phrase->kind() == Value::Kind::text ? text(key, {{"count", count}})
                                                                  : ui::literal(deed.id);
}

/// How a goal stands in play.
struct SoFar {
  sim::Referee::Counts counts;
  int32_t score = 0;
  int32_t seconds = 0;
};

std::string clauses_of(const content::Phrases& text, std::string_view game, const sim::Goal& goal,
                       const SoFar* so_far) {
  const SoFar now = so_far != nullptr ? *so_far : SoFar{};
  std::vector<std::string> clauses;
  const auto add = [&](std::string words, int32_t done = 0, int32_t all = 0) {
    if (so_far != nullptr && all > 0) words += " " + text("goal.so_far", {{"done", std::min(done, all)}, {"all", all}});
    clauses.push_back(std::move(words));
  };
  const auto add_time = [&](const std::string& key, int32_t limit) {
    const std::string time = content::clock_text(std::max(limit - now.seconds, 0));
    add(text(so_far != nullptr ? key + "_left" : key, {{"time", time}}));
  };
  if (goal.deed)
    add(deed_words(text, game, *goal.deed, "do", goal.count), now.counts.done, goal.count > 1 ? goal.count : 0);
  if (goal.score > 0)
    add(text(so_far != nullptr ? "goal.scoring" : "goal.score", {{"score", goal.score}}), now.score, goal.score);
  if (goal.last > 0) add_time("goal.last", goal.last);
  if (goal.win) add(text(fmt::format("{}.trial.win", game)));
  if (goal.never) {
    add(deed_words(text, game, *goal.never, goal.allow > 0 ? "limit" : "never", goal.allow), now.counts.forbidden,
        goal.allow);
  }
  if (goal.within > 0) add_time("goal.within", goal.within);
  return joined(clauses, " · ");
}

bool asks_all_of(const sim::Goal& harder, const sim::Goal& goal) {
  return (harder.win || !goal.win) && harder.score >= goal.score && harder.last >= goal.last &&
         (!goal.deed || (harder.deed == goal.deed && harder.count >= goal.count)) &&
         (!goal.never || (harder.never == goal.never && harder.allow <= goal.allow)) &&
         (goal.within == 0 || (harder.within > 0 && harder.within <= goal.within));
}

}  // namespace

std::string goal_words(const content::Phrases& text, std::string_view game, const sim::Goal& goal) {
  return clauses_of(text, game, goal, nullptr);
}

std::string progress_words(const content::Phrases& text, std::string_view game, const sim::Referee& referee,
                           sim::Medal medal) {
  const SoFar now{referee.counts(medal), referee.sheet().score, referee.sheet().tick / ticks_per_second};
  return clauses_of(text, game, referee.goal(medal), &now);
}

std::vector<sim::Medal> medals_to_mind(const sim::Referee& referee) {
  std::vector<sim::Medal> medals;
  for (const sim::Medal medal : every<sim::Medal>) {
    if (medal > referee.within_reach()) break;
    const sim::Goal& goal = referee.goal(medal);
    if (medal == sim::Medal::none || goal == sim::Goal{}) continue;
    std::erase_if(medals, [&](sim::Medal lesser) { return asks_all_of(goal, referee.goal(lesser)); });
    medals.push_back(medal);
  }
  return medals;
}

std::string medal_picture(sim::Medal medal) { return "icons#medal_" + std::string(name_of(medal)); }

}  // namespace clew::stage
