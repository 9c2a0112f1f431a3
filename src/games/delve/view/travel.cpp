#include "games/delve/view/travel.hpp"

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/journal.hpp"

namespace clew::delve {
namespace {

constexpr Vec2 door_tag{46, 23};

struct Steering {
  Direction way;
  std::string_view action;
  ui::Command command;
};

constexpr std::array<Steering, 4> steerings{{{Direction::north, "up", ui::Command::up},
                                             {Direction::east, "right", ui::Command::right},
                                             {Direction::south, "down", ui::Command::down},
                                             {Direction::west, "left", ui::Command::left}}};

/// The chance of one ambush or more, in percent.
int32_t risk_along(const Labyrinth& labyrinth, std::span<const Tile> way, int32_t steps) {
  float quiet = 1;
  for (const Tile chamber : way) {
    const Chance chance = ambush_risk(labyrinth.distance(chamber), labyrinth.length(), steps++).total();
    quiet *= 1 - static_cast<float>(chance.millionths) / Chance::certain;
  }
  return static_cast<int32_t>(std::lround(100 * (1 - quiet)));
}

}  // namespace

std::vector<Tile> Travel::way_to(Tile chamber) {
  const Labyrinth& labyrinth = labyrinth_of(desk_.config, desk_.state);
  if (!labyrinth.walls.area().contains(chamber)) return {};
  flood_inked_map(desk_.config, desk_.state, flood_);
  std::vector<Tile> way = flood_.path_to(chamber);
  std::erase_if(way, [&](Tile tile) { return !labyrinth.is_chamber(tile) || tile == desk_.state.at(); });
  return way;
}

void Travel::draw_doors() const {
  const State& state = desk_.state;
  for (const Direction way : maze::directions) {
    const Tile next = step(state.at(), way, stride);
    if (!desk_.offers({Act::move, way}) || site_at(desk_.config, state, next) != nullptr) continue;
    const int32_t percent = percent_of(risk_at(desk_.config, state, next).total().millionths);
    const Rect tag = Rect::around(chart_.place_of(next), door_tag);
    desk_.canvas.fill(tag.inset(-1.5F), shaded(palette::thread, 0.7F), tag.h);
    desk_.canvas.fill(tag, palette::paper, tag.h);
    desk_.canvas.text(desk_.say("hud.percent", {{"percent", percent}}), tag.centre(),
                      plain(16, shaded(palette::thread, 0.7F), Align::centre, tag.w - 6));
  }
}

void Travel::draw_way(std::span<const Tile> way) const {
  constexpr int dots = 4;
  if (way.empty()) return;
  const auto saved = desk_.canvas.save();
  desk_.canvas.clip(chart_.window());
  const Colour colour = rgb(0x1f5f8a);
  Vec2 from = chart_.place_of(desk_.state.at());
  for (const Tile chamber : way) {
    const Vec2 to = chart_.place_of(chamber);
    for (int dot = 0; dot < dots; ++dot) {
      const Vec2 place = glm::mix(from, to, (static_cast<float>(dot) + glm::fract(desk_.time * 2)) / dots);
      if (glm::distance(place, chart_.hero_place()) > chart_.cell() / 3 &&
          glm::distance(place, chart_.place_of(way.front())) > door_tag.x / 2)
        desk_.canvas.disc(place, chart_.cell() / 24, colour);
    }
    from = to;
  }
  desk_.canvas.frame(Rect::around(from, Vec2(chart_.cell() * 0.86F)), colour, 3, chart_.cell() / 6);
}

void Travel::draw_note(Tile chamber, std::span<const Tile> way, Rect beside) const {
  constexpr float line = 24;
  const Labyrinth& labyrinth = labyrinth_of(desk_.config, desk_.state);
  std::vector<std::pair<std::string, render::TextStyle>> lines;
  const Site* site = site_at(desk_.config, desk_.state, chamber);
  if (site != nullptr && site->is_monster()) {
    const bool boss = site->kind == SiteKind::boss;
    const Fighter monster = monster_in_fight(desk_.config, desk_.state.level,
                                             {site->species, site->modifier, boss ? Encounter::boss : Encounter::lair});
    lines.emplace_back(desk_.monster_name(site->species, site->modifier, boss),
                       heading(20, palette::of(site->modifier)));
    lines.emplace_back(
        desk_.say(boss ? "map.boss_note" : "map.lair_note", {{"hp", monster.max_hp}, {"power", monster.power}}),
        plain(16, palette::quiet));
  } else if (site != nullptr && is_on_map(desk_.state, *site)) {
    lines.emplace_back(desk_.word("sites", site->kind), heading(20));
  }
  if (!way.empty()) {
    lines.emplace_back(
        desk_.say("map.steps", {{"steps", way.size()}, {"percent", risk_along(labyrinth, way, desk_.state.steps)}}),
        plain(17));
  } else if (!lines.empty() && chamber != desk_.state.at()) {
    lines.emplace_back(desk_.say("map.no_way"), plain(17));
  }
  if (lines.empty()) return;
  Vec2 size(0, line * static_cast<float>(lines.size()) + 2 * gap);
  for (const auto& [text, style] : lines) size.x = std::max(size.x, desk_.canvas.text_width(text, style) + 2 * margin);
  Rect note = Rect::around(beside.at(0.5F, 0) - Vec2(0, size.y / 2), size);
  if (note.y < gap) note.y = beside.bottom();
  note.x = std::max(gap, std::min(note.x, desk_.canvas.bounds().right() - note.w - gap));
  desk_.plate(note);
  note = note.inset(margin, gap);
  for (const auto& [text, style] : lines) desk_.canvas.text(text, note.take_top(line).at(0, 0.5F), style);
}

void Travel::refuse() {
  desk_.ui.sound("ui_denied");
  refused_ = true;
}

void Travel::take_keys() {
  const bool fresh = !desk_.ui.devices().presses().empty();
  for (const auto& [way, action, command] : steerings) {
    // A held key repeats as the interface's own commands do, but no faster than the hero walks.
    const bool repeated = desk_.ui.take(command) && !fresh && chart_.hero_has_arrived();
    if (!desk_.pressed(action) && !repeated) continue;
    if (desk_.offers({Act::move, way})) {
      desk_.choose({Act::move, way});
    } else if (!repeated) {
      chart_.bump(way);
      refuse();
    }
  }
}

void Travel::run(Rect covered) {
  if (chart_.hero_has_arrived() && !desk_.state.fight) draw_doors();
  if (!desk_.ui.enabled) return;
  const ui::Devices& devices = desk_.ui.devices();
  if (!devices.presses().empty() || devices.pointer().pressed) stop();
  take_keys();

  const Tile pointed = chart_.chamber_at(desk_.ui.pointer());
  const bool free = !covered.contains(desk_.ui.pointer());
  if (free && desk_.clicked(chart_.window())) {
    goal_ = pointed;
    if (pointed != desk_.state.at() && way_to(pointed).empty()) refuse();
  }
  if (goal_) {
    const std::vector<Tile> way = way_to(*goal_);
    draw_way(way);
    if (way.empty()) return stop();
    if (chart_.hero_has_arrived()) desk_.choose({Act::move, direction_to(desk_.state.at(), way.front())});
  } else if (free && desk_.hovers(chart_.window()) && pointed != desk_.state.at()) {
    const std::vector<Tile> way = way_to(pointed);
    draw_way(way);
    draw_note(pointed, way, Rect::around(chart_.place_of(pointed), Vec2(chart_.cell() * 1.1F)));
  } else if (covered.w > 0 && desk_.offers({Act::attack})) {
    const float reach = chart_.cell() * 0.55F;
    const float top = std::min(covered.y - margin, chart_.hero_place().y - reach);
    const float bottom = std::max(covered.bottom() + gap, chart_.hero_place().y + reach);
    draw_note(desk_.state.at(), {}, {covered.x, top, covered.w, bottom - top});
  }
}

}  // namespace clew::delve
