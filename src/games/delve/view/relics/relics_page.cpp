#include "games/delve/view/relics/relics_page.hpp"

#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/view/relics/relic_looks.hpp"
#include "games/delve/view/relics/words.hpp"
#include "ui/rich_text.hpp"

namespace clew::delve {
namespace {

struct PageEntry {
  render::Picture picture;
  std::string name, about;
};

std::vector<PageEntry> page_entries(const Context& context) {
  const Build& build = *context.state.hero.build;
  const auto from_notebook = [&](std::string_view id) {
    return PageEntry{context.picture("notebook", id), entry_name(context, id), entry_about(context, id)};
  };
  std::vector<PageEntry> entries{from_notebook(name_of(build.calling))};
  for (int32_t place = 0; place < skills_a_hero; ++place) {
    const Technique skill = skill_of(build.calling, place);
    const int32_t cost = context.config.tuning.relics->costs[index_of(skill)];
    entries.push_back({context.picture("signs", name_of(skill)), context.word("skills.names", skill),
                       context.say("skills.cost", {{"cost", cost}}) + " " + context.word("skills.rules", skill)});
  }
  for (const Relic relic : build.relics) entries.push_back(from_notebook(name_of(relic)));
  return entries;
}

/// Returns its height.
float draw_page_entry(const Context& context, Rect box, const PageEntry& entry) {
  context.draw(relic_looks->entry, box, {{"picture", entry.picture}, {"name", entry.name}, {"width", box.w}});
  box.take_left(relic_looks->entry_picture);
  box.y += relic_looks->entry_name;
  const float words = ui::paragraph(context.ui, entry.about, box, plain(relic_looks->entry_text)).y;
  return std::max(relic_looks->entry_picture, relic_looks->entry_name + words);
}

}  // namespace

void draw_relics_page(const Context& context, Rect& column) {
  const std::vector<PageEntry> entries = page_entries(context);
  const int across = column.w >= 2 * relic_looks->least_entry_width ? 2 : 1;
  for (int first = 0; first < std::ssize(entries); first += across) {
    float height = 0;
    for (int place = 0; place < across && first + place < std::ssize(entries); ++place)
      height = std::max(height, draw_page_entry(context, column.column(place, across, margin), entries[first + place]));
    column.take_top(height, gap);
  }
}

void draw_relic_strip(const Context& context, Rect row) {
  const std::vector<Relic>& relics = context.state.hero.build->relics;
  if (relics.empty()) return;
  const auto count = static_cast<float>(relics.size());
  const float pitch = std::min(row.h, (row.w - row.h) / std::max(count - 1, 1.F));
  context.reserve({row.x, row.y, row.h + pitch * (count - 1), row.h});
  Vec2 centre = row.at(0, 0) + row.h / 2;
  for (const Relic relic : relics) {
    context.canvas.icon(context.picture("notebook", name_of(relic)), centre, row.h);
    centre.x += pitch;
  }
}

}  // namespace clew::delve
