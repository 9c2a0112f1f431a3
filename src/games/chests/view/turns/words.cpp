#include "games/chests/view/turns/words.hpp"

#include "games/chests/rules/turns/turns.hpp"
#include "games/chests/view/chest_figures.hpp"
#include "stage/view/split_screen.hpp"

namespace clew::chests {
namespace {

using sim::other_seat;

float in_seconds(Ticks ticks) { return static_cast<float>(ticks) / ticks_per_second; }

const char* duty_in(const Config& config, const State& state) {
  const TurnsTuning& tuning = *config.tuning.turns;
  const Turns& turns = *state.turns;
  if (turns.verdict) return "match";
  if (turns.exit_is_open && exit_would_win(tuning, turns)) return "leave";
  if (has_key(state) && !turns.exit_is_open) return "hide_exit";
  if (is_getaway(config, state)) return "getaway";
  if (!turns.has_opened && turns.seats[turns.seat].lost_turns + 1 == tuning.most_lost_turns) return "last_chance";
  if (turns.exit_is_open) return "catch_up";
  return turns.has_opened ? "more" : "open";
}

std::string verdict_note(const stage::Stage& stage, const Turns& turns) {
  const sim::Seat winner = turns.verdict->winner;
  const Contender& loser = turns.seats[other_seat(winner)];
  const bool level = turns.verdict->by == RoundEnd::exit && turns.seats[winner].points == loser.points;
  return stage.text(std::string("chests.turns.verdicts.").append(level ? "level" : name_of(turns.verdict->by)),
                    {{"winner", stage.names[winner]},
                     {"loser", stage.names[other_seat(winner)]},
                     {"more", turns.seats[winner].points},
                     {"fewer", loser.points},
                     {"turns", loser.lost_turns}});
}

/// After a bite it waits for the light to return.
std::optional<AgedBanner> verdict_news(const stage::Stage& stage, const Config& config, const State& state,
                                       float between) {
  const Turns& turns = *state.turns;
  const sim::Seat winner = turns.verdict->winner;
  const float wait = state.fatal ? death::light_returns : 0;
  const float age = seconds_since_verdict(config, turns, between) - wait;
  if (age < 0) return std::nullopt;
  const bool is_last = turns.seats[winner].rounds == config.tuning.turns->rounds_to_win;
  return AgedBanner{{.title = stage.text(is_last ? "chests.turns.news.match" : "chests.turns.news.round",
                                         {{"name", stage.names[winner]}}),
                     .note = verdict_note(stage, turns),
                     .colour = stage::seat_colour(winner),
                     .seconds = in_seconds(config.tuning.turns->verdict_ticks) - wait},
                    age};
}

AgedBanner hand_over_news(const stage::Stage& stage, const Config& config, const State& state, float between) {
  const TurnsTuning& tuning = *config.tuning.turns;
  const Turns& turns = *state.turns;
  const char* note = turns.turn == 1           ? "chests.turns.news.first"
                     : turns.follows_lost_turn ? "chests.turns.news.lost_turn"
                     : turns.exit_is_open      ? "chests.turns.news.exit_open"
                                               : "chests.turns.news.ready";
  return {{.title = stage.text("chests.turns.news.next", {{"name", stage.names[turns.seat]}}),
           .note = stage.text(note, {{"round", round_of(config, state)},
                                     {"chests", static_cast<int32_t>(std::ranges::count_if(state.ids.cells, is_chest))},
                                     {"opened", count_of(state.ids, Id::opened)},
                                     {"other", stage.names[other_seat(turns.seat)]},
                                     {"points", tuning.points.lost_turn.value}}),
           .colour = stage::seat_colour(turns.seat),
           .seconds = in_seconds(tuning.hand_over_ticks)},
          in_seconds(tuning.hand_over_ticks - turns.left) + between / ticks_per_second};
}

/// It goes with the lid, so that nothing on the screen outlasts that.
AgedBanner lid_news(const stage::Stage& stage, const Config& config, const State& state, float between) {
  const Lid& lid = state.lids.back();
  const bool is_key = lid.was == Id::key;
  const TurnPoints& points = config.tuning.turns->points;
  const std::string phrase = is_key ? "chests.turns.news.key" : "chests.turns.news.chest";
  const float lasts = in_seconds(config.tuning.player.lid_ticks);
  return {{.title = stage.text(phrase),
           .note = stage.text(phrase + "_note", {{"name", stage.names[state.turns->seat]},
                                                 {"points", is_key ? points.key.value : points.chest.value}}),
           .colour = is_key ? palette->yellow : palette->bone,
           .seconds = lasts},
          phase_of(config, lid, between) * lasts};
}

}  // namespace

std::string heading_of_turn(const stage::Stage& stage, const Config& config, const State& state) {
  const Turns& turns = *state.turns;
  const char* phrase = turns.verdict                   ? "chests.turns.hud.won"
                       : turns.phase == Phase::playing ? "chests.turns.hud.playing"
                                                       : "chests.turns.hud.ready";
  return stage.text(phrase, {{"name", stage.names[turns.verdict ? turns.verdict->winner : turns.seat]},
                             {"round", round_of(config, state)}});
}

std::string duty_of_turn(const stage::Stage& stage, const Config& config, const State& state) {
  return stage.text(std::string("chests.turns.duties.") + duty_in(config, state),
                    {{"rounds", config.tuning.turns->rounds_to_win.value}});
}

std::optional<AgedBanner> news_of_turns(const stage::Stage& stage, const Config& config, const State& state,
                                        float between) {
  if (state.turns->verdict) return verdict_news(stage, config, state, between);
  if (state.turns->phase == Phase::hand_over) return hand_over_news(stage, config, state, between);
  if (state.lids.empty()) return std::nullopt;
  return lid_news(stage, config, state, between);
}

stage::Banner news_of_sealed_exit(const content::Phrases& text) {
  return {text("chests.turns.news.sealed"), text("chests.turns.news.sealed_note"), palette->bone};
}

float seconds_since_verdict(const Config& config, const Turns& turns, float between) {
  if (!turns.verdict) return 0;
  return in_seconds(config.tuning.turns->verdict_ticks - turns.left) + between / ticks_per_second;
}

stage::Ending ending_of_turns(const stage::Stage& stage, const Turns& turns) {
  const content::Phrases& text = stage.text;
  stage::Ending ending{.headline = text("seats.called_off"), .reason = text("chests.turns.ending.unfinished")};
  if (const std::optional<sim::Seat> winner = winner_of_match(turns)) {
    ending.headline = text("seats.wins", {{"name", stage.names[*winner]}});
    ending.reason = text("chests.turns.ending.last_round", {{"more", turns.seats[*winner].rounds},
                                                            {"fewer", turns.seats[other_seat(*winner)].rounds},
                                                            {"verdict", verdict_note(stage, turns)}});
    ending.emblem = turns.verdict->by == RoundEnd::reopened ? "mimic" : "";
    ending.tint = stage::seat_colour(*winner);
  }
  const auto add = [&](const char* label, int32_t Deeds::*count) {
    ending.deeds.push_back({text(std::string("chests.turns.ending.") + label),
                            {text.number(turns.seats[0].deeds.*count), text.number(turns.seats[1].deeds.*count)}});
  };
  add("chests", &Deeds::chests);
  add("keys", &Deeds::keys);
  add("exits", &Deeds::exits);
  add("lost_turns", &Deeds::lost_turns);
  add("bites", &Deeds::bites);
  return ending;
}

}  // namespace clew::chests
