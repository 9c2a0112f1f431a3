#include "arcade/screens/leads.hpp"

#include "arcade/screens/screens.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "store/calendar.hpp"
#include "store/days_thread.hpp"
#include "store/thread_progress.hpp"

namespace clew::arcade {

std::vector<ui::Choice> leads_for(Arcade& arcade, const std::vector<store::Record>& suspended) {
  const content::Phrases& text = arcade.text;
  const store::Records& records = arcade.runs.records();
  const store::ThreadProgress progress(records);
  std::vector<ui::Choice> leads;
  const auto known = std::ranges::find_if(suspended, [&](const store::Record& save) {
    return std::ranges::count(arcade.entries, save.game, &GameEntry::id) > 0;
  });
  if (known != suspended.end()) {
    leads.push_back({"onward", text("lobby.resume"), [&arcade, id = known->id] { resume_run(arcade, id); }, "",
                     "continue", text(arcade.entry(known->game).phrase("title"))});
  }
  if (progress.trials().empty()) return leads;
  if (records.empty() && leads.empty()) {
    return {{"play", text("front.begin"),
             [&arcade, first = progress.trials().front()] { play_in_thread(arcade, first); }, "", "thread",
             text("front.begin_about")}};
  }

  const std::string today = store::date_of(arcade.platform.utc_seconds());
  const int64_t played = std::ranges::count_if(
      arcade.entries, [&](const GameEntry& it) { return store::leg_played(records, it.id, today) != nullptr; });
  leads.push_back({"calendar", text("day.heading"),
                   [&arcade] { open_day(arcade, store::date_of(arcade.platform.utc_seconds())); }, "", "day",
                   played == 0 ? text("front.day_about")
                               : text("menu.one_of", {{"number", played}, {"count", arcade.entries.size()}})});
  const catalog::ThreadTrial* next = progress.next();
  leads.push_back(
      {"maze", text("thread.heading"), [&arcade] { open_thread(arcade); }, "", "thread",
       next != nullptr ? title_of(text, *next) : text("front.golds", {{"count", progress.count(sim::Medal::gold)}})});
  // The story leads until it has taught the five games.
  if (!progress.is_open(2)) std::swap(leads.back(), leads[leads.size() - 2]);
  return leads;
}

}  // namespace clew::arcade
