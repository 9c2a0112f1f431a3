#include "games/guard/view/ledger.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/scoring.hpp"
#include "stage/hud/layout.hpp"
#include "ui/widgets.hpp"

namespace clew::guard {
namespace {

struct LedgerLooks {
  Vec2 size{}, anchor{}, upright{}, padding{};
  float heading_height = 0, row_height = 0;
  render::Curve arrival, counted;
  render::Drawing heading, entry, sum;
  CLEW_FIELDS(size, anchor, upright, padding, heading_height, row_height, arrival, counted, heading, entry, sum)
};

const render::Looks<LedgerLooks> ledger_looks{"games/guard/looks/ledger.toml"};

struct Row {
  std::string_view icon;
  std::string label;
  int32_t points;
};

std::vector<stage::Ending::Deed> deeds_of(const content::Phrases& text, const sisters::Deeds& deeds) {
  const auto row = [&](std::string_view key, std::optional<int32_t> his, std::optional<int32_t> hers) {
    const auto cell = [&](std::optional<int32_t> count) {
      return count ? text.number(*count) : text("guard.deeds.none");
    };
    return stage::Ending::Deed{text(std::string("guard.deeds.").append(key)), {cell(his), cell(hers)}};
  };
  const auto [alone, led] = deeds.scared;
  return {row("scared", alone + led, std::nullopt), row("led", std::nullopt, led),
          row("train", std::nullopt, deeds.longest_train), row("served", std::nullopt, deeds.served),
          row("voice", deeds.roars, deeds.calls)};
}

}  // namespace

void draw_ledger(stage::Stage& stage, const State& state, float age) {
  const Ledger& ledger = state.day.ledger;
  const content::Phrases& text = stage.text;
  const std::array<Row, 5> rows{
      {{"button_action", text("guard.ledger.scared", {{"count", ledger.scared}}), ledger.scare_points},
       {"heart", text("guard.ledger.praise", {{"count", ledger.praise / ticks_per_second}}), -praise_cost(ledger)},
       {"ariadne", text("guard.ledger.kept"), points_a_day},
       {"", text("guard.ledger.day"), day_score(ledger)},
       {"", text("guard.ledger.total"), score_of(state)}}};
  render::Canvas& canvas = stage.ui.canvas();
  render::Art& art = stage.graphics.art;
  const auto saved = canvas.save();
  const bool upright = stage.hud.is_upright();
  const Vec2 size = ledger_looks->size;
  // It leaves a quarter of the height, for a notice above it.
  const Vec2 most = stage.hud.area().inset(2 * ui::gap, stage.hud.area().h / 8).size() / size;
  canvas.scale(std::min({upright ? most.x : stage.ui.text_scale, most.x, most.y}));
  const Rect screen = canvas.bounds().inset(ui::gap);
  const Vec2 anchor = upright ? ledger_looks->upright : ledger_looks->anchor;
  const Rect panel = Rect::around(glm::min(screen.at(anchor.x, anchor.y), screen.at(1, 1) - size / 2.F), size);
  stage.hud.reserve(panel);
  const float arrival = ledger_looks->arrival(age);
  canvas.fade(arrival);
  canvas.translate({0, ledger_looks->padding.y * (1 - arrival)});
  ui::panel(stage.ui, panel);
  Rect inside = panel.inset(ledger_looks->padding.x, ledger_looks->padding.y);
  ledger_looks->heading.draw(canvas, art, inside.take_top(ledger_looks->heading_height),
                             {{"heading", text("guard.ledger.heading", {{"day", state.level}})}});
  float rows_counted = ledger_looks->counted(age);
  for (const Row& row : rows) {
    const float counted = saturate(rows_counted--);
    (row.icon.empty() ? ledger_looks->sum : ledger_looks->entry)
        .draw(canvas, art, inside.take_top(ledger_looks->row_height),
              {{"icon", row.icon.empty() ? render::Picture() : icon(art, row.icon)},
               {"label", row.label},
               {"points", text.number(std::lround(static_cast<float>(row.points) * ease_out(counted)))},
               {"counted", counted}});
  }
}

stage::Ending ending_of(const content::Phrases& text, const Config& config, const State& state) {
  const Ledger& ledger = state.day.ledger;
  const std::string when =
      text(config.trial ? "guard.ending.before_dusk" : "guard.ending.on_day", {{"day", state.level}});
  const auto phrase = [&](std::string_view key, int32_t count = 0) {
    return text(std::string("guard.ending.").append(key), {{"when", when}, {"count", count}});
  };
  const auto line = [](std::string label, int32_t value) {
    return stage::Ending::Line{std::move(label), static_cast<double>(value)};
  };
  stage::Ending ending{phrase("quit"), phrase("quit_reason")};
  if (state.finished)
    ending = {phrase(state.siege ? "lifted" : "won"), phrase(state.siege ? "lifted_reason" : "won_reason")};
  if (state.lost) {
    const std::optional<Need> need = state.lost == Cause::refusal ? std::nullopt : unmet_need(state.day);
    ending = {phrase("lost"), phrase(need ? name_of(*need) : "refusal")};
  }
  if (state.banked > 0) ending.lines.push_back(line(phrase("earlier", state.level - 1), state.banked));
  ending.lines.push_back(line(phrase("scared", ledger.scared), ledger.scare_points));
  ending.lines.push_back(line(phrase("praise", ledger.praise / ticks_per_second), -praise_cost(ledger)));
  if (ledger.won) ending.lines.push_back(line(phrase("kept"), points_a_day));
  if (state.siege) ending.lines.push_back(line(phrase("best_rout"), state.siege->best_rout));
  if (state.sisters) ending.deeds = deeds_of(text, state.sisters->deeds);
  return ending;
}

}  // namespace clew::guard
