// The two screens that set a trial's goal and medals, and its twists and kit.
#include "arcade/screens/menus.hpp"
#include "arcade/screens/screens.hpp"
#include "arcade/workshop/trial_tools.hpp"
#include "catalog/twists.hpp"
#include "core/text.hpp"
#include "stage/hud/goal_words.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using catalog::TrialPart;

constexpr int32_t slider_count = 40;
constexpr int32_t slider_seconds = 300;
constexpr int32_t seconds_a_notch = 5;
constexpr size_t score_digits = 7;

class TrialSettings : public Screen {
 public:
  TrialSettings(Arcade& arcade, MazeEditor& bench) : arcade_(arcade), file_(*bench.trial()), bench_(bench) {}
  TrialSettings(const TrialSettings&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): a write that fails becomes a notice, so only a bug can throw.
  ~TrialSettings() override { bench_.revise(std::move(file_)); }

  bool is_still() const override { return true; }

 protected:
  std::vector<TrialPart> parts(catalog::PartKind kind) const {
    return trial_parts(entry_.definition, file_.mode, kind);
  }

  Arcade& arcade_;
  catalog::TrialFile file_;
  const GameEntry& entry_ = arcade_.entry(file_.game);
  ui::Page page_;

 private:
  MazeEditor& bench_;
};

class GoalsScreen final : public TrialSettings {
 public:
  using TrialSettings::TrialSettings;

  std::string_view name() const override { return "goals"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    draw_menu(arcade_, page_, {.heading = text("making.goals"), .width = 900}, [&](Rect& column) {
      std::array<ui::Tab, every<sim::Medal>.size()> tabs;
      for (const sim::Medal medal : every<sim::Medal>) {
        const bool is_goal = medal == sim::Medal::none;
        tabs[index_of(medal)] = {is_goal ? "flag" : "star",
                                 text(is_goal ? "making.goal" : "trial.medals." + std::string(name_of(medal)))};
      }
      ui::page_tabs(ui, ui::add_row(column), tabs, shown_);
      sim::Goal& goal = shown_ == 0 ? file_.trial.goal : file_.trial.medals[shown_ - 1];
      const std::string words = stage::goal_words(text, file_.game, goal);
      Rect sentence = ui::add_row(column);
      ui::add_captioned(ui, sentence,
                        arcade_.picture(shown_ == 0 ? "icons#flag" : stage::medal_picture(every<sim::Medal>[shown_])),
                        ui::row_height, words.empty() ? text("goal.no_more") : words, ui.theme.body(19));
      column.y = std::max(column.y, sentence.y);
      draw_goal(column, goal);
    });
  }

 private:
  /// Side by side where there is room.
  static std::array<Rect, 2> two_rows(Rect& column) {
    const Rect first = ui::add_row(column);
    if (column.w < 2 * 400) return {first, ui::add_row(column)};
    return {first.column(0, 2, ui::gap), first.column(1, 2, ui::gap)};
  }

  void draw_goal(Rect& column, sim::Goal& goal) {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    // A file may hold more than a slider goes to.
    const auto number = [&](Rect row, const char* key, int32_t& value, int32_t least, int32_t most, int32_t step) {
      ui::slider(ui, row, text(key), value, least, std::max(most, value), step, "");
    };
    const auto [win, score] = two_rows(column);
    ui::toggle(ui, win, text(entry_.phrase("trial.win")), goal.win);
    const std::string least = text(goal.score > 0 ? "goal.score" : "making.any_score", {{"score", goal.score}});
    if (ui::button(ui, score, least, {.id = "score", .sign = "pencil"})) ask_score(goal);

    offer_deed(ui::add_row(column), "do", goal.deed, goal.count);
    if (goal.deed) number(ui::add_row(column), "making.count", goal.count, 1, slider_count, 1);
    offer_deed(ui::add_row(column), goal.allow > 0 ? "limit" : "never", goal.never, goal.allow);
    if (goal.never) number(ui::add_row(column), "making.allow", goal.allow, 0, slider_count, 1);
    if (!goal.deed) goal.count = 1;
    if (!goal.never) goal.allow = 0;

    const auto [last, within] = two_rows(column);
    number(last, "making.last", goal.last, 0, slider_seconds, seconds_a_notch);
    number(within, "making.within", goal.within, 0, slider_seconds, seconds_a_notch);
  }

  void offer_deed(Rect row, const std::string& form, std::optional<sim::Deed>& deed, int32_t count) {
    const content::Phrases& text = arcade_.text;
    const std::string shown =
        deed ? text(entry_.phrase("trial.deed." + deed->id + "." + form), {{"count", count}}) : text("making.nothing");
    const int step = ui::cycler(arcade_.ui, row, text(form == "do" ? "making.do" : "making.never"), shown);
    if (step == 0) return;
    const auto at =
        static_cast<size_t>(std::ranges::find(deeds_, deed ? deed->id : "", &TrialPart::id) - deeds_.begin());
    const size_t next = ui::cycled(at, step, deeds_.size() + 1);
    deed = next < deeds_.size() ? std::optional(deeds_[next].deed()) : std::nullopt;
  }

  void ask_score(sim::Goal& goal) {
    open_question(arcade_, {.heading = arcade_.text("end.score"),
                            .note = arcade_.text("making.score_about"),
                            .text = goal.score > 0 ? std::to_string(goal.score) : "",
                            .most_letters = score_digits,
                            .digits_only = true,
                            .take = [&goal](const std::string& answer) {
                              goal.score = static_cast<int32_t>(std::max<int64_t>(parse_whole(answer).value_or(0), 0));
                            }});
  }

  std::vector<TrialPart> deeds_ = parts(catalog::PartKind::deed);
  size_t shown_ = 0;
};

class TwistsScreen final : public TrialSettings {
 public:
  using TrialSettings::TrialSettings;

  std::string_view name() const override { return "twists"; }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    draw_menu(arcade_, page_, {.heading = text("making.twists"), .width = 700}, [&](Rect& column) {
      for (const catalog::Twist& twist : twists_) {
        const std::string words = entry_.phrase("twists." + twist.id);
        offer(ui::add_row(column), text(words + ".name"), twist.id, file_.twists, twists_.size());
        ui::add_paragraph(ui, column, text(words + ".about"), ui.theme.note(18));
      }
      if (!kit_.empty())
        ui::add_paragraph(ui, column, text("making.kit", {{"most", sim::most_kit}}), ui.theme.body(21));
      for (const TrialPart& thing : kit_) {
        Rect row = ui::add_row(column);
        ui.canvas().icon(picture_of(arcade_, entry_, thing), row.take_left(row.h, ui::gap).centre(), row.h);
        offer(row, text(entry_.phrase(thing.words)), thing.id, file_.trial.kit, sim::most_kit);
      }
    });
  }

 private:
  void offer(Rect row, const std::string& label, const std::string& id, std::vector<std::string>& chosen, size_t most) {
    bool on = std::ranges::count(chosen, id) > 0;
    if (!ui::toggle(arcade_.ui, row, label, on)) return;
    std::erase(chosen, id);
    if (on && chosen.size() < most) chosen.push_back(id);
  }

  std::vector<catalog::Twist> twists_ = catalog::twists_of(entry_.definition, file_.revision, file_.mode);
  std::vector<TrialPart> kit_ = parts(catalog::PartKind::kit);
};

}  // namespace

void open_goals(Arcade& arcade, MazeEditor& bench) { arcade.push(std::make_unique<GoalsScreen>(arcade, bench)); }

void open_twists(Arcade& arcade, MazeEditor& bench) { arcade.push(std::make_unique<TwistsScreen>(arcade, bench)); }

}  // namespace clew::arcade
