#include "games/chests/view/riddles/panels.hpp"

#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/looting.hpp"
#include "games/chests/rules/riddles/torch.hpp"
#include "games/chests/view/names.hpp"
#include "ui/rich_text.hpp"

namespace clew::chests {
namespace {

/// The file explains the fields.
struct PanelLooks {
  stage::Panel torch, purse, clues;
  render::Drawing clue, pointer, tool;
  float tool_side = 0, clue_size = 0, clue_margin = 0, pointer_room = 0, right_margin = 0, least_row = 0, row_gap = 0,
        easing = 0;
  CLEW_FIELDS(torch, purse, clues, clue, pointer, tool, tool_side, clue_size, clue_margin, pointer_room, right_margin,
              least_row, row_gap, easing)
};

const render::Looks<PanelLooks> panel_looks{"games/chests/looks/riddles_hud.toml"};

float treasure_of(const Riddles& riddles) { return static_cast<float>(riddles.search.hoard + riddles.search.coins); }
int tools_in_a_row() { return static_cast<int>(panel_looks->purse.size.x / panel_looks->tool_side); }
render::TextStyle clue_style() { return {panel_looks->clue_size, palette->bone}; }

/// Clockwise from the way that the player looks.
float bearing_of(Tile tile, const Gaze& gaze) {
  const Vec2 way = place_of(tile) - gaze.at;
  return std::atan2(way.x, -way.y) - gaze.heading;
}

/// A row of the clues' panel.
struct ClueLine {
  std::string words;
  /// Null for the word of the exit.
  const Clue* clue = nullptr;

  float room_on_right() const {
    constexpr std::array with_arrows{ClueKind::draught, ClueKind::beside, ClueKind::nearer};
    const bool points = clue != nullptr && std::ranges::count(with_arrows, clue->kind) > 0;
    return points ? panel_looks->pointer_room : panel_looks->right_margin;
  }

  float height(ui::Ui& ui) const {
    const float width = panel_looks->clues.size.x - panel_looks->clue_margin - room_on_right();
    const float of_words = ui::measure_paragraph(ui, words, width, clue_style()).y;
    return std::max(of_words + 2 * panel_looks->row_gap, panel_looks->least_row);
  }
};

/// The clues on show, or once the key is held, what its chest said of the exit.
std::vector<ClueLine> lines_of(const content::Phrases& text, const Config& config, const State& state,
                               const Dungeon& dungeon) {
  const Masonry& masonry = dungeon.masonry();
  if (has_key(state))
    return {{text("chests.clues.exit", {{"stone", stone_name(text, masonry.quarter_at(dungeon.exit()))}})}};
  std::vector<ClueLine> lines;
  for (const Clue& clue : clues_on_show(config, *state.riddles))
    lines.push_back({clue_words(text, masonry, clue), &clue});
  return lines;
}

}  // namespace

render::Picture picture_of(render::Art& art, std::string_view entry) {
  return art.picture(std::string("games/chests/notebook#").append(entry));
}

RiddlesPanels::RiddlesPanels(const stage::Stage& stage, const Config& config, const State& state)
    : stage_(stage),
      config_(config),
      oil_(static_cast<float>(state.riddles->oil)),
      treasure_(treasure_of(*state.riddles)),
      clues_read_(state.riddles->search.clues.size()) {}

void RiddlesPanels::animate(const State& state, float dt) {
  const Riddles& riddles = *state.riddles;
  time_ += dt;
  oil_ = approach(oil_, static_cast<float>(riddles.oil), panel_looks->easing, dt);
  treasure_ = approach(treasure_, treasure_of(riddles), panel_looks->easing, dt);
  const bool is_new = std::exchange(clues_read_, riddles.search.clues.size()) < riddles.search.clues.size();
  since_clue_ = is_new ? 0 : since_clue_ + dt;
  const std::optional<Tile> chest =
      riddles.has(Ware::lens) && !has_key(state) ? chest_in_reach(config_, state) : std::nullopt;
  if (std::exchange(examined_, chest) == chest && !is_new) return;
  fits_.clear();
  if (!chest) return;
  const maze::Walls walls = walls_of(state.ids);
  for (const Clue& clue : clues_on_show(config_, riddles)) fits_.push_back(Reading(walls, clue).fits(*chest) ? 1 : 0);
}

void RiddlesPanels::request(const State& state, const Dungeon& dungeon,
                            std::vector<stage::HudLayout::Request>& requests) const {
  const int tool_rows = (static_cast<int>(state.riddles->tools.size()) + tools_in_a_row() - 1) / tools_in_a_row();
  float height = panel_looks->clues.size.y;
  for (const ClueLine& line : lines_of(stage_.text, config_, state, dungeon))
    height += line.height(stage_.ui) + panel_looks->row_gap;
  requests.emplace_back(panel_looks->torch);
  requests.emplace_back(panel_looks->purse,
                        panel_looks->purse.size + Vec2(0, static_cast<float>(tool_rows) * panel_looks->tool_side));
  requests.emplace_back(panel_looks->clues, Vec2(panel_looks->clues.size.x, height));
}

void RiddlesPanels::draw_torch(const State& state, const Dungeon& dungeon, const Gaze& gaze) const {
  const Riddles& riddles = *state.riddles;
  const int32_t rate = burn_rate(config_, riddles, riddles.search.doublings);
  const int32_t lasts = (riddles.oil / rate + ticks_per_second - 1) / ticks_per_second;
  const Quarter& quarter = dungeon.masonry().quarter_at(maze::tile_at(state.player.at));
  const Vec2 north = along(-gaze.heading);
  const auto facing = static_cast<int>(std::lround(gaze.heading / (pi / 2)));
  const content::Phrases& text = stage_.text;
  stage_.hud.draw(panel_looks->torch,
                  {{"full", oil_ / static_cast<float>(config_.tuning.riddles->torch.most_seconds * oil_a_second)},
                   {"lasts", content::clock_text(lasts)},
                   {"colour", lasts <= low_oil ? palette->danger : palette->torch},
                   {"haste", rate > oil_a_tick},
                   {"time", time_},
                   {"north", -gaze.heading},
                   {"north_x", north.x},
                   {"north_y", north.y},
                   {"n", text("chests.hud.north")},
                   {"exit", bearing_of(dungeon.exit(), gaze)},
                   {"compass", riddles.has(Ware::compass)},
                   {"facing", text("chests.hud.facing",
                                   {{"way", word_for(text, "ways", name_of(turned(Direction::north, facing)))}})},
                   {"stone", text("chests.hud.among", {{"stone", stone_name(text, quarter)}})}});
}

void RiddlesPanels::draw_purse(const State& state) const {
  const Riddles& riddles = *state.riddles;
  const content::Phrases& text = stage_.text;
  const auto inside = stage_.hud.enter(
      panel_looks->purse,
      {{"purse", text.number(riddles.purse)},
       {"treasure", text("chests.hud.treasure", {{"gold", static_cast<int32_t>(std::lround(treasure_))}})},
       {"carrying", treasure_of(riddles) > 0},
       {"chalk", text.number(riddles.chalk)}});
  const float side = panel_looks->tool_side;
  int place = 0;
  for (const Ware tool : riddles.tools) {
    const Vec2 cell(Pixels(place % tools_in_a_row(), place / tools_in_a_row()));
    panel_looks->tool.draw(stage_.ui.canvas(), stage_.graphics.art,
                           {cell.x * side, panel_looks->purse.size.y + cell.y * side, side, side},
                           {{"picture", picture_of(stage_.graphics.art, name_of(tool))},
                            {"spent", tool == Ware::knocker && riddles.search.knock}});
    ++place;
  }
}

/// An arrow for each landmark that it names, or for its point of the compass. None ever points at a chest.
void RiddlesPanels::draw_pointers(const Clue& clue, const Dungeon& dungeon, const Gaze& gaze, Rect box) const {
  const auto point = [&](Rect place, float bearing, Colour colour) {
    panel_looks->pointer.draw(stage_.ui.canvas(), stage_.graphics.art, place, {{"turn", bearing}, {"colour", colour}});
  };
  const auto point_at = [&](Rect place, Tile landmark) {
    point(place, bearing_of(landmark, gaze), palette->hues[dungeon.masonry().landmark_at(landmark)->hue]);
  };
  if (clue.kind == ClueKind::draught) point(box, to_radians(heading_of(clue.way)) - gaze.heading, palette->bone);
  if (clue.kind == ClueKind::beside) point_at(box, clue.at);
  if (clue.kind != ClueKind::nearer) return;
  point_at(box.column(0, 2, 0), clue.at);
  point_at(box.column(1, 2, 0), clue.other);
}

void RiddlesPanels::draw_clues(const State& state, const Dungeon& dungeon, const Gaze& gaze) const {
  render::Art& art = stage_.graphics.art;
  const std::vector<ClueLine> lines = lines_of(stage_.text, config_, state, dungeon);
  const auto inside = stage_.hud.enter(panel_looks->clues);
  Rect left = inside.box;
  for (size_t index = 0; index < lines.size(); ++index) {
    const ClueLine& line = lines[index];
    Rect row = left.take_top(line.height(stage_.ui), panel_looks->row_gap);
    const bool examined = index < fits_.size();
    panel_looks->clue.draw(
        stage_.ui.canvas(), art, row,
        {{"picture", line.clue == nullptr ? icon_named(art, "exit") : picture_of(art, name_of(line.clue->kind))},
         {"age", line.clue != nullptr && index + 1 == lines.size() ? since_clue_ : long_ago},
         {"fits", examined && fits_[index] != 0},
         {"misfits", examined && fits_[index] == 0}});
    row.take_left(panel_looks->clue_margin);
    const Rect pointers = row.take_right(line.room_on_right());
    const float height = ui::measure_paragraph(stage_.ui, line.words, row.w, clue_style()).y;
    ui::paragraph(stage_.ui, line.words, Rect::around(row.centre(), {row.w, height}), clue_style());
    if (line.clue != nullptr) draw_pointers(*line.clue, dungeon, gaze, pointers);
  }
}

void RiddlesPanels::draw(const State& state, const Dungeon& dungeon, const Gaze& gaze) const {
  draw_torch(state, dungeon, gaze);
  draw_purse(state);
  draw_clues(state, dungeon, gaze);
}

}  // namespace clew::chests
