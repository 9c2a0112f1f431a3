#include "games/delve/view/bestiary_page.hpp"

#include <numeric>

#include "games/delve/rules/habits.hpp"
#include "games/delve/view/menu_looks.hpp"
#include "games/delve/view/relics/move_list.hpp"
#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::delve {
namespace {

constexpr float portrait_height = 680;
constexpr float seconds_a_stance = 2;

std::string id_of(int32_t species) { return "species " + std::to_string(species); }

void draw_tally(const Context& context, Rect row, const Each<Part>& counts, Colour colour) {
  const int32_t total = std::max(1, std::accumulate(counts.begin(), counts.end(), 0));
  for (int part = 0; part < std::ssize(parts); ++part) {
    const Rect cell = row.column(part, parts.size(), 6);
    const float share = static_cast<float>(counts[part]) / static_cast<float>(total);
    context.bar(cell, share, share, shaded(colour, 0.62F));
    context.draw(
        menu_looks->tally, cell,
        {{"part", context.word("parts", parts[part])}, {"count", std::to_string(counts[part])}, {"width", cell.w}});
  }
}

}  // namespace

bool BestiaryPage::has_met(int32_t species) const {
  const State& state = context_.state;
  return (state.fight && state.fight->species == species) ||
         std::ranges::find(state.bestiary, species, &Sighting::species) != state.bestiary.end();
}

void BestiaryPage::select(int32_t species) {
  species_ = species;
  figure_.emplace(context_.config.species[species].look);
}

void BestiaryPage::open() {
  const State& state = context_.state;
  select(state.fight ? state.fight->species : state.bestiary.empty() ? 0 : state.bestiary.back().species);
  context_.ui.focus(id_of(species_));
}

void BestiaryPage::run_list(Rect& column, int across) {
  Rect row;
  for (int32_t species = 0; species < std::ssize(context_.config.species); ++species) {
    if (species % across == 0) row = column.take_top(column.w / static_cast<float>(across));
    const Rect cell = row.column(species % across, across, 0).inset(3);
    const ui::Hotspot spot = context_.ui.hotspot(id_of(species), cell);
    ui::describe(context_.ui, {.name = has_met(species) ? context_.shown(context_.config.species[species].name)
                                                        : context_.say("bestiary.unknown")});
    if (spot.focused && species != species_) select(species);
    ui::row_ground(context_.ui, cell, species == species_ ? 1 : 0);
    context_.canvas.icon(context_.picture("heads", name_of(context_.config.species[species].look)), cell.centre(),
                         cell.w * 0.9F, has_met(species) ? palette->white : rgb(0, 0.7F));
  }
}

void BestiaryPage::draw_habits(Rect box) const {
  const Species& species = context_.config.species[species_];
  const bool stances = context_.config.tuning.monster_choice == MonsterChoice::habits && !species.stances.empty();
  const int count = stances ? static_cast<int>(species.stances.size()) : 1;
  const auto saved = context_.canvas.save();
  constexpr float row_height = 88;
  const float squeeze = std::min(1.F, box.h / (row_height * static_cast<float>(count)));
  context_.canvas.translate(box.at(0, 0));
  context_.canvas.scale(squeeze);
  Rect column{0, 0, box.w / squeeze, box.h / squeeze};
  for (int32_t stance = 0; stance < count; ++stance) {
    Rect row = column.take_top(row_height);
    const Sighting* seen =
        find_sighting(context_.state.bestiary, species_, stances ? std::optional(stance) : std::nullopt);
    const std::string name = seen == nullptr ? context_.say("bestiary.unseen")
                             : stances       ? context_.shown(species.stances[stance].name)
                                             : context_.say("bestiary.by_chance");
    context_.write(seen != nullptr ? menu_looks->stance : menu_looks->unseen_stance, row.take_top(30), name);
    if (seen == nullptr) continue;
    for (const bool attacks : {true, false}) {
      Rect line = row.take_top(19, 7);
      const Colour colour = attacks ? palette->danger : palette->steel;
      context_.write(attacks ? menu_looks->struck : menu_looks->parried, line.take_left(64),
                     context_.say(attacks ? "bestiary.struck" : "bestiary.parried"));
      draw_tally(context_, line, attacks ? seen->attacks : seen->parries, colour);
    }
  }
}

void BestiaryPage::run(Rect page) {
  const bool upright = is_upright(page);
  // On a wide page that scrolls the heads are one row, so that Down scrolls and does not pick another.
  const bool one_row = page.w > 450 && is_cramped(context_.canvas.bounds());
  const int across = !upright ? 3 : one_row ? 15 : 8;
  const Rect list = upright ? page.take_top(page.w / (one_row ? 14 : 4), margin) : page.take_left(page.w * 0.23F, 22);
  list_.draw(context_.ui, list, [&](Rect& column) { run_list(column, across); });

  const Species& species = context_.config.species[species_];
  const bool met = has_met(species_);
  const Rect plinth = upright ? page.take_top(is_cramped(context_.canvas.bounds()) ? 0 : page.h * 0.4F, gap)
                              : page.take_right(page.w * 0.42F, margin);
  if (plinth.h > 0) context_.draw(menu_looks->showcase, plinth);
  if (met && !species.stances.empty()) {
    const Stance& stance =
        species.stances[static_cast<size_t>(context_.time / seconds_a_stance) % species.stances.size()];
    pose_ = pose_.towards(figure_->stance(stance.strikes, stance.guards), 7, context_.ui.dt());
  }
  if (plinth.h > 0) {
    const auto saved = context_.canvas.save();
    const Rect room = plinth.fitted({640, portrait_height});
    context_.canvas.clip(plinth);
    context_.canvas.translate(room.at(0.53F, 0.96F));
    context_.canvas.scale(room.h / portrait_height);
    figure_->draw(context_, pose_, {.tint = met ? palette->white : rgb(0)});
  }
  context_.write(menu_looks->species, page.take_top(40),
                 met ? context_.shown(species.name) : context_.say("bestiary.unknown"));
  const std::string lore = met ? ui::literal(context_.shown(species.lore)) : context_.say("bestiary.not_met");
  page.take_top(ui::paragraph(context_.ui, lore, page, plain(18, palette->quiet)).y, gap);
  if (!met) return;
  const auto armor = [&](Part part) { return species.body[index_of(part)].armor.value; };
  for (const std::string& line : {context_.say("bestiary.stats", {{"health", species.health.value},
                                                                  {"strength", species.strength.value},
                                                                  {"agility", species.agility.value},
                                                                  {"block", species.block.value}}),
                                  context_.say("bestiary.armor", {{"head", armor(Part::head)},
                                                                  {"torso", armor(Part::torso)},
                                                                  {"arms", armor(Part::arms)},
                                                                  {"legs", armor(Part::legs)}})}) {
    context_.write(menu_looks->figures, page.take_top(25), line);
  }
  if (context_.state.quest) {
    page.take_top(gap);
    return draw_move_list(context_, species, page);
  }
  if (species.knack != Knack::none) {
    context_.write(menu_looks->knack, page.take_top(25),
                   context_.word("knacks.names", species.knack) + ": " + context_.word("knacks.rules", species.knack));
  }
  page.take_top(margin);
  draw_habits(page);
}

}  // namespace clew::delve
