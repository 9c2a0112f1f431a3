// The result, the state, a level and two events, as programs read them.
#include "games/delve/rules/relics/reports.hpp"
#include "games/delve/rules/ambush.hpp"
#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/heroes.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "games/delve/rules/rules.hpp"
#include "games/delve/rules/without_nulls.hpp"

namespace clew::delve {
namespace {

Value stat_map(const ItemKind& kind, Rarity rarity) {
  const Stats stats = stats_at(kind, rarity);
  Value map = Value::map();
  for (const Stat stat : every<Stat>) {
    if (stats[index_of(stat)] != 0) map.set(name_of(stat), stats[index_of(stat)]);
  }
  return map;
}

Value item_report(const ItemKind& kind, Rarity rarity) {
  return Value::map({{"name", kind.name},
                     {"item_type", name_of(kind.type)},
                     {"rarity", name_of(rarity)},
                     {"stats", stat_map(kind, rarity)}});
}

Value item_report(const Config& config, Item item) {
  Value report = item_report(config.kind_of(item), item.rarity);
  if (const std::optional<Effect> effect = effect_of(config, item)) report.set("effect", encode(*effect));
  return report;
}

Value items_report(const Config& config, const std::vector<Item>& items) {
  Value list = Value::list();
  for (const Item item : items) list.push(item_report(config, item));
  return list;
}

Value equipment_report(const Config& config, const Hero& hero) {
  Value map = Value::map();
  for (const Slot slot : every<Slot>) {
    const std::optional<Item>& item = hero.in(slot);
    map.set(name_of(slot), item ? item_report(config, *item) : Value());
  }
  return map;
}

Value site_report(const Config& config, const Site& site) {
  Value entity = sim::entity(name_of(site.kind), centre_of(site.at));
  if (site.is_monster())
    entity.set("species", config.species[site.species].name).set("modifier", name_of(site.modifier));
  if (site.kind == SiteKind::event) entity.set("incident", name_of(site.incident));
  return entity;
}

Value ends_of(const Labyrinth& labyrinth) {
  return Value::list(
      {sim::entity("start", centre_of(labyrinth.start)), sim::entity("exit", centre_of(labyrinth.exit))});
}

Value fight_report(const Config& config, const State& state) {
  if (!state.fight) return {};
  const Fight& fight = *state.fight;
  const Stance* stance = stance_of(config, fight);
  Value report = Value::map({{"species", config.species[fight.species].name},
                             {"modifier", name_of(fight.modifier)},
                             {"static", fight.encounter == Encounter::lair},
                             {"boss", fight.encounter == Encounter::boss},
                             {"knack", name_of(config.species[fight.species].knack)},
                             {"hp", fight.hp},
                             {"max_hp", monster_in_fight(config, state.level, fight).max_hp},
                             {"stance", stance != nullptr ? without_nulls(encode(*stance)) : Value()}});
  if (state.quest) add_duel_report(config, state, report);
  return report;
}

Value choice_report(const Config& config, const State& state, const Choice& choice) {
  Value report = Value::map({{"act", name_of(choice.act)}});
  const auto chance_at = [&](Tile chamber) { return encode(risk_at(config, state, chamber).total()); };
  const auto item_in = [&](const std::vector<Item>& items) { return config.kind_of(items[choice.place]).name; };
  switch (choice.act) {
    case Act::move:
      return report.set("direction", name_of(choice.way))
          .set("chance", chance_at(step(state.at(), choice.way, stride)));
    case Act::rest: return report.set("chance", chance_at(state.at()));
    case Act::strike: {
      Value attacks = Value::list({name_of(choice.strike.attack)});
      if (choice.strike.second_attack) attacks.push(name_of(*choice.strike.second_attack));
      return report.set("attacks", attacks).set("parry", encode(choice.strike.parry));
    }
    case Act::equip: return report.set("item", item_in(state.hero.pack)).set("slot", name_of(choice.slot));
    case Act::unequip: return report.set("slot", name_of(choice.slot));
    case Act::buy: return report.set("item", item_in(state.wares)).set("cost", cost_of(config, state, choice));
    case Act::sell: return report.set("item", item_in(state.hero.pack)).set("cost", cost_of(config, state, choice));
    case Act::buy_potion:
    case Act::buy_ration: return report.set("cost", cost_of(config, state, choice));
    case Act::reward: return report.set("reward", name_of(choice.reward));
    case Act::skill: return report.set("skill", name_of(skill_of(state.hero.build->calling, choice.place)));
    case Act::answer: return report.set("answer", choice.place);
    case Act::pick: return report.set("option", option_ids[state.quest->offer.options[choice.place]]);
    default: return report;
  }
}

}  // namespace

sim::Tally Rules::tally(const Config& config, const State& state) {
  sim::Tally tally{state.score,
                   Value::map({{"levels", state.levels_won},
                               {"hero_level", state.hero.rank},
                               {"kills", state.kills},
                               {"turns", state.turns}}),
                   {-state.turns}};
  if (state.hero.hp == 0) tally.details.set("cause", config.species[state.fight->species].name);
  if (state.quest) add_quest_result(state, tally.details);
  return tally;
}

Value Rules::report(const Config& config, const State& state) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  const Hero& hero = state.hero;
  Value offered = Value::list();
  for (const Choice& choice : choices(config, state)) offered.push(choice_report(config, state, choice));
  Value entities = ends_of(labyrinth);
  for (const Site& site : labyrinth.sites) {
    if (is_on_map(state, site) && !is_spent(config, state, site)) entities.push(site_report(config, site));
  }
  Value report = Value::map({{"level", state.level},
                             {"hp", hero.hp},
                             {"max_hp", as_fighter(config, hero).max_hp},
                             {"hero_level", hero.rank},
                             {"gold", hero.gold},
                             {"potions", hero.potions},
                             {"rations", hero.rations},
                             {"score", state.score},
                             {"player", encode(state.at())},
                             {"distance", labyrinth.distance(state.at())},
                             {"length", labyrinth.length()},
                             {"steps", state.steps},
                             {"chance", encode(risk_at(config, state, riskiest_step(config, state)).total())},
                             {"fight", fight_report(config, state)},
                             {"loadout", name_of(loadout_of(config, hero))},
                             {"equipment", equipment_report(config, hero)},
                             {"pack", items_report(config, hero.pack)},
                             {"entities", entities},
                             {"choices", offered}});
  if (state.quest) add_quest_report(config, state, report);
  return report;
}

sim::Level Rules::level(const Config& config, int32_t number) {
  require(number >= 1 && number <= std::ssize(config.labyrinths), "a maze of your own is a run of one labyrinth");
  const Labyrinth& labyrinth = config.labyrinths[number - 1];
  Value entities = ends_of(labyrinth);
  for (const Site& site : labyrinth.sites) entities.push(site_report(config, site));
  Value dead_ends = Value::list();
  for (const Tile tile : labyrinth.dead_ends) dead_ends.push(Value::list({tile.x, tile.y}));
  return {to_rows(labyrinth.walls), entities, Value::map({{"length", labyrinth.length()}, {"dead_ends", dead_ends}})};
}

}  // namespace clew::delve

namespace clew {

Value Codec<delve::FightStarted>::write(const delve::FightStarted& event) {
  return Value::map({{"species", event.species},
                     {"modifier", name_of(event.modifier)},
                     {"static", event.encounter == delve::Encounter::lair},
                     {"boss", event.encounter == delve::Encounter::boss},
                     {"distance", event.distance},
                     {"length", event.length}});
}

Value Codec<delve::Looted>::write(const delve::Looted& event) {
  return delve::item_report(event.kind, event.item.rarity)
      .set("base", delve::stat_map(event.kind, delve::Rarity::common))
      .set("static", event.from_lair);
}

}  // namespace clew
