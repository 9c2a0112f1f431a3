#include "games/delve/view/chamber_note.hpp"

#include <algorithm>
#include <cmath>

#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/view/relics/words.hpp"
#include "ui/transcript.hpp"

namespace clew::delve {
namespace {

constexpr float note_line = 24;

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

ChamberNote::ChamberNote(const Context& context, Tile chamber, std::span<const Tile> way) : context_(context) {
  const Labyrinth& labyrinth = labyrinth_of(context_.config, context_.state);
  const Site* site = site_at(context_.config, context_.state, chamber);
  if (site != nullptr && site->is_monster()) {
    const bool boss = site->kind == SiteKind::boss;
    const bool has_relic = context_.state.quest && context_.state.quest->dark == 0;
    const Fighter monster = monster_in_fight(context_.config, context_.state.level,
                                             {site->species, site->modifier, boss ? Encounter::boss : Encounter::lair});
    lines_.emplace_back(context_.monster_name(site->species, site->modifier, boss),
                        heading(20, colour_of(site->modifier)));
    lines_.emplace_back(context_.say(boss        ? "map.boss_note"
                                     : has_relic ? "map.relic_note"
                                                 : "map.lair_note",
                                     {{"hp", monster.max_hp}, {"power", monster.power}}),
                        plain(16, palette->quiet));
  } else if (site != nullptr && is_on_map(context_.state, *site)) {
    lines_.emplace_back(site->kind == SiteKind::event ? entry_name(context_, name_of(site->incident))
                                                      : context_.word("sites", site->kind),
                        heading(20));
  }
  if (!way.empty()) {
    lines_.emplace_back(context_.say("map.steps", {{"steps", way.size()},
                                                   {"percent", risk_along(labyrinth, way, context_.state.steps)}}),
                        plain(17));
  } else if (!lines_.empty() && chamber != context_.state.at()) {
    lines_.emplace_back(context_.say("map.no_way"), plain(17));
  }
}

std::string ChamberNote::in_words() const {
  std::string words;
  for (const auto& [text, style] : lines_) words = ui::listed({words, text});
  return words;
}

Vec2 ChamberNote::size() const {
  float widest = 0;
  for (const auto& [text, style] : lines_) widest = std::max(widest, context_.canvas.text_width(text, style));
  return {widest + 2 * margin, note_line * static_cast<float>(lines_.size()) + 2 * gap};
}

void ChamberNote::draw(Rect box) const {
  context_.plate(box);
  box = box.inset(margin, gap);
  for (const auto& [text, natural] : lines_) {
    render::TextStyle style = natural;
    style.widest = box.w;
    context_.canvas.text(text, box.take_top(note_line).at(0, 0.5F), style);
  }
}

Rect rect_round(std::span<const Rect> rects) {
  Vec2 low = rects.front().at(0, 0);
  Vec2 high = low;
  for (const Rect& rect : rects) {
    low = glm::min(low, rect.at(0, 0));
    high = glm::max(high, rect.at(1, 1));
  }
  return Rect::around((low + high) / 2.F, high - low);
}

Rect place_beside(Vec2 size, std::span<const Rect> kept_clear, Rect bounds) {
  size = glm::min(size, bounds.size());
  std::vector<Rect> neighbours(kept_clear.begin(), kept_clear.end());
  neighbours.push_back(rect_round(kept_clear));
  std::vector<Rect> places;
  for (const Rect& neighbour : neighbours) {
    for (const Vec2 way : {Vec2(0, 1), Vec2(0, -1), Vec2(1, 0), Vec2(-1, 0)}) {
      const Vec2 centre = neighbour.centre() + way * ((neighbour.size() + size) / 2.F + gap / 2);
      places.push_back(
          Rect::around(glm::max(glm::min(centre, bounds.at(1, 1) - size / 2.F), bounds.at(0, 0) + size / 2.F), size));
    }
  }
  return std::ranges::min(places, {}, [&](const Rect& place) {
    float covered = 0;
    for (const Rect& rect : kept_clear)
      covered += place.overlaps(rect) ? place.clipped(rect).w * place.clipped(rect).h : 0;
    return std::pair(covered, glm::distance(place.centre(), kept_clear.front().centre()));
  });
}

}  // namespace clew::delve
