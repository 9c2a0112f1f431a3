// Runs of Relics that a test can reach into.
#pragma once

#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "games/delve/table.hpp"

namespace clew::delve {

inline int32_t option_of(Relic relic) { return static_cast<int32_t>(every<Calling>.size() + index_of(relic)); }

/// At the entrance, with the hero picked.
struct Expedition : Table {
  explicit Expedition(Calling calling = Calling::warden, std::vector<Relic> relics = {}, Seed seed = 1)
      : Table(relics_setup(seed)) {
    choose({.act = Act::pick, .place = static_cast<int32_t>(index_of(calling))});
    state.hero.build->relics = std::move(relics);
  }

  const Labyrinth& labyrinth() const { return labyrinth_of(config, state); }
  const Site& site(SiteKind kind) const { return *std::ranges::find(labyrinth().sites, kind, &Site::kind); }
  int32_t full_health() const { return as_fighter(config, state.hero).max_hp; }

  Direction any_way() const {
    return *std::ranges::find_if(maze::directions, [&](Direction way) { return labyrinth().leads(state.at(), way); });
  }

  /// Any ambush is ignored.
  void go(Direction way) {
    choose({Act::move, way});
    state.fight.reset();
  }

  void beat(SiteKind kind) {
    state.thread = {site(kind).at};
    choose({Act::attack});
    delve::win_fight(config, state, events);
  }
};

/// A fight in round figures. Both sides have 100 power and no armor. The hero has 1000 health, the monster 2000, and
/// each of its limbs 300. Unless a test says otherwise it swings with its arms at the head, and guards its legs.
struct Ring : Expedition {
  struct Losses {
    int32_t dealt = 0;
    int32_t taken = 0;
  };

  static constexpr Part elsewhere = Part::torso;

  explicit Ring(std::vector<Relic> relics = {}, Calling calling = Calling::warden, Trick trick = Trick::none)
      : Expedition(calling, std::move(relics)) {
    Tuning& tuning = config.tuning;
    for (Scale* scale : {&tuning.labyrinth.monster_health[0], &tuning.labyrinth.monster_strength[0],
                         &tuning.labyrinth.lair_strength, &tuning.fight.modifier_strength[1], &tuning.fight.head_damage,
                         &tuning.relics->limb_health, &tuning.relics->power[index_of(calling)]})
      scale->value = 100;
    tuning.hero.strength.value = 100;
    tuning.hero.health.value = state.hero.hp = 1000;
    for (ItemKind& kind : config.items) kind.stats = ItemKind().stats;
    Species& dummy = config.species[0] = {.name = "Dummy", .health{2000}, .strength{100}, .agility{5}};
    for (BodyPart& part : dummy.body) part.health = {15};
    dummy.stances = {{"Swings", Part::head, Part::legs, {100}, Move{Part::arms, trick}},
                     {"Kicks", Part::legs, Part::head, {100}, Move{Part::legs}}};
    meet(0, Encounter::lair);
    swing();
  }

  Duel& duel() { return *state.fight->duel; }
  int32_t& limb(Part part) { return duel().limbs[index_of(part)]; }
  bool is_certain() { return std::ranges::max(duel().odds) == 100; }

  void swing() {
    state.fight->stance = 0;
    duel().target = Part::head;
    duel().odds = {55, 25, 15, 5};
    if (duel().guard) duel().guard = Part::legs;
  }

  /// Of all that the choice sets off. The monster's next move is left as it was drawn.
  Losses losses_by(const Choice& choice) {
    const Losses before{state.fight->hp, state.hero.hp};
    choose(choice);
    return {before.dealt - (state.fight ? state.fight->hp : 0), before.taken - state.hero.hp};
  }

  Losses turn(Part attack, Part parry = elsewhere) {
    swing();
    return losses_by({.act = Act::strike, .strike = {.attack = attack, .parry = parry}});
  }

  Losses break_limb(Part part) {
    limb(part) = 1;
    return turn(part);
  }

  Losses use(Technique skill) {
    int32_t place = 0;
    while (skill_of(state.hero.build->calling, place) != skill) ++place;
    return losses_by({.act = Act::skill, .place = place});
  }
};

}  // namespace clew::delve
