#include "arcade/workshop/trial_tools.hpp"

#include "arcade/screens/captions.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/trials/goal_rows.hpp"
#include "content/translation.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

constexpr float piece_side = 58;

bool takes_trials(const GameEntry& entry) { return entry.definition.rules.largest_trial > 0; }

}  // namespace

render::Picture picture_of(Arcade& arcade, const GameEntry& entry, const catalog::TrialPart& part) {
  const bool is_at_hand = !part.icon.empty() && (part.icon.find('/') == std::string::npos || arcade.has_art(entry));
  return arcade.picture(entry.icon(is_at_hand ? part.icon : "emblem"));
}

bool TrialTools::draw(Rect& column) {
  if (!bench_.trial()) {
    offer_games(column);
    return false;
  }
  offer_play(column);
  offer_modes(column);
  const bool picked = offer_pieces(column);
  offer_details(column);
  return picked;
}

void TrialTools::offer_games(Rect& column) {
  ui::Ui& ui = arcade_.ui;
  ui::add_paragraph(ui, column, arcade_.text("making.about"), ui.theme.note(18), ui::gap);
  for (const GameEntry& entry : arcade_.entries) {
    if (!takes_trials(entry)) continue;
    Rect row = ui::add_row(column);
    ui.canvas().icon(arcade_.picture(entry.icon("emblem")), row.take_left(row.h, ui::caption_gap).centre(), row.h);
    if (!ui::button(ui, row, arcade_.text("making.begin", {{"game", arcade_.text(entry.phrase("title"))}}))) continue;
    bench_.make_trial(entry.definition, entry.definition.rules.modes().front());
    ui.focus("play trial");
  }
}

void TrialTools::offer_play(Rect& column) {
  ui::Ui& ui = arcade_.ui;
  const content::Phrases& text = arcade_.text;
  const catalog::TrialFile& file = *bench_.trial();
  const bool refused = !bench_.trial_refusal().empty();
  const bool proved = file.proof.size() > 0;
  const auto play = [&] {
    if (const auto playable = bench_.trial_to_play()) start_run(arcade_, session::trial_plan(*playable));
  };
  std::vector<ui::Choice> choices{{"play", text("making.play"), play, "", "play trial"}};
  if (proved) offer_trial_sharing(choices, arcade_, std::make_shared<const catalog::TrialFile>(file));
  {
    const render::Canvas::Saved saved = ui.canvas().save();
    if (refused) ui.canvas().fade(0.5F);
    ui::choice_rows(ui, choices, column.take_top(ui::choices_height(ui, choices, column.w), ui::gap));
  }
  const std::string state =
      refused ? text("workshop.refused",
                     {{"cause", ui::literal(content::translated_message(text, bench_.trial_refusal()))}})
              : text(proved ? "making.proved" : "making.draft");
  // Of one height, so that the pieces stay put while they are placed.
  Rect place = column.take_top(
      std::max(ui::row_height, ui::measure_paragraph(ui, state, column.w, ui.theme.note(18)).y), ui::gap / 2);
  ui::add_paragraph(ui, place, state, ui.theme.note(18));
}

void TrialTools::offer_modes(Rect& column) {
  std::vector<std::pair<const GameEntry*, std::string_view>> all;
  size_t chosen = 0;
  for (const GameEntry& entry : arcade_.entries) {
    if (!takes_trials(entry)) continue;
    for (const std::string_view mode : entry.definition.rules.modes()) {
      if (entry.id == bench_.trial()->game && mode == bench_.trial()->mode) chosen = all.size();
      all.emplace_back(&entry, mode);
    }
  }
  const auto [entry, mode] = all[chosen];
  const std::string in_mode = mode_caption(arcade_.text, *entry, std::string(mode));
  const std::string title = arcade_.text(entry->phrase("title"));
  if (const int step = ui::cycler(arcade_.ui, ui::add_row(column), title, in_mode, "trial mode")) {
    const auto [next, its_mode] = all[ui::cycled(chosen, step, all.size())];
    bench_.make_trial(next->definition, its_mode);
  }
}

bool TrialTools::offer_pieces(Rect& column) {
  ui::Ui& ui = arcade_.ui;
  const GameEntry& entry = arcade_.entry(bench_.trial()->game);
  const std::vector<catalog::TrialPart>& pieces = bench_.piece_kinds();
  const int across = std::max(static_cast<int>(column.w / piece_side), 1);
  const Rect name_row = column.take_top(piece_side / 2, ui::gap / 2);
  const catalog::TrialPart* named = nullptr;
  bool picked = false;
  Rect row;
  for (int index = 0; index < std::ssize(pieces); ++index) {
    const catalog::TrialPart& piece = pieces[index];
    if (index % across == 0) row = column.take_top(piece_side - ui::gap / 2, ui::gap / 2);
    const Rect cell = row.column(index % across, across, ui::gap / 2);
    const ui::Hotspot spot = ui.hotspot("piece " + piece.id, cell);
    if (spot.chosen) {
      ui.sound("ui_confirm");
      bench_.piece = piece.id;
      picked = true;
    }
    ui::describe(
        ui,
        {.role = ui::Role::toggle, .name = arcade_.text(entry.phrase(piece.words)), .on = piece.id == bench_.piece});
    ui::row_ground(ui, cell, spot.glow);
    if (piece.id == bench_.piece) ui.canvas().frame(cell, ui.theme.accent, 3, ui::corner_radius);
    ui.canvas().icon(picture_of(arcade_, entry, piece), cell.centre(), cell.h - ui::gap / 2);
    if (spot.focused || (named == nullptr && piece.id == bench_.piece)) named = &piece;
  }
  if (named != nullptr) {
    ui.canvas().text(arcade_.text("making.place", {{"piece", arcade_.text(entry.phrase(named->words))}}),
                     name_row.at(0, 0.5F), {.size = 19, .colour = ui.theme.text, .widest = name_row.w});
  }
  column.take_top(ui::gap / 2);
  return picked;
}

void TrialTools::offer_details(Rect& column) {
  const content::Phrases& text = arcade_.text;
  ui::add_grid(
      arcade_.ui, column,
      {{"flag", text("making.goals"), [this] { open_goals(arcade_, bench_); }},
       {"sliders", text("making.twists"), [this] { open_twists(arcade_, bench_); }},
       {"pencil", text("making.title"),
        [this] { ask_for(&sim::Trial::title, "making.title", catalog::longest_title); }},
       {"book", text("making.story"), [this] { ask_for(&sim::Trial::story, "making.story", catalog::longest_story); }}},
      2);
  ui::add_grid(arcade_.ui, column, {{"maze", text("making.plain"), [this] { bench_.revise(std::nullopt); }}});
}

void TrialTools::ask_for(std::string sim::Trial::*words, const std::string& key, size_t most_letters) {
  const auto take = [this, words](const std::string& answer) {
    catalog::TrialFile file = *bench_.trial();
    file.trial.*words = answer;
    bench_.revise(std::move(file));
  };
  open_question(arcade_, {.heading = arcade_.text(key),
                          .note = arcade_.text(key + "_about"),
                          .text = bench_.trial()->trial.*words,
                          .most_letters = most_letters,
                          .take = take});
}

}  // namespace clew::arcade
