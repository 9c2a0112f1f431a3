#include "games/delve/rules/rules.hpp"

#include "games/delve/rules/drawn_labyrinth.hpp"
#include "games/delve/rules/exploring.hpp"
#include "games/delve/rules/fight.hpp"
#include "games/delve/rules/hero.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/rules/relics/duel.hpp"
#include "games/delve/rules/relics/incidents.hpp"
#include "games/delve/rules/relics/quest.hpp"
#include "sim/game_of.hpp"

namespace clew::delve {
namespace {

void attack_site(const Config& config, State& state, Events& events) {
  const Site& site = *site_at(config, state, state.at());
  start_fight(config, state, site.species, site.modifier,
              site.kind == SiteKind::boss ? Encounter::boss : Encounter::lair, events);
}

bool is_a_wound(const Event& event) {
  if (const auto* turn = std::get_if<FightTurn>(&event)) return turn->taken > 0;
  const auto* free = std::get_if<FreeBlow>(&event);
  return free != nullptr && free->blow.damage > 0;
}

/// In revision 1 late ambushes pay nothing, and no monster can be waved off.
void pay_nothing_late(sim::Setup& setup) {
  setup.tuning.merge(Value::map(
      {{"labyrinth", Value::map({{"late_pay", 0}, {"late_fade", 0}})}, {"fight", Value::map({{"wave_off", 0}})}}));
}

}  // namespace

State Rules::start(const Config& config) {
  State state{.luck = Random::stream(config.seed, "play"),
              .monster_mind = Random::stream(config.seed, "monsters"),
              .hero = config.tuning.relics ? new_hero(config, Calling::warden) : new_hero(config)};
  if (config.tuning.relics) begin_quest(config, state);
  enter_labyrinth(config, state, 1);
  return state;
}

void apply(const Config& config, State& state, const Choice& choice, Events& events) {
  Hero& hero = state.hero;
  switch (choice.act) {
    case Act::move: return walk(config, state, choice.way, events);
    case Act::rest: return rest(config, state, events);
    case Act::attack: return attack_site(config, state, events);
    case Act::descend: return descend(config, state, events);
    case Act::strike: return fight_turn(config, state, choice.strike, events);
    case Act::drink: return drink(config, state, events);
    case Act::flee: return flee(config, state, events);
    case Act::wave_off: return wave_off(config, state, events);
    case Act::skill: return use_skill(config, state, choice.place, events);
    case Act::answer: return give_answer(config, state, choice.place, events);
    case Act::pick: return take_option(config, state, choice.place, events);
    case Act::buy:
    case Act::buy_potion:
    case Act::buy_ration:
    case Act::sell: return trade(config, state, choice, events);
    case Act::pray:
      events.emplace_back(Healed{Cure::shrine, heal(config, hero, 100)});
      return spend_site(config, state);
    case Act::open: open_cache(config, state, events); return spend_site(config, state);
    case Act::equip:
      events.emplace_back(Equipped{choice.slot, config.kind_of(hero.pack[choice.place]).name});
      hero = *wearing(config, hero, choice.place, choice.slot);
      return;
    case Act::unequip:
      events.emplace_back(Equipped{choice.slot});
      hero = without(config, hero, choice.slot);
      return;
    case Act::reward:
      hero = rewarded(config, hero, choice.reward);
      events.emplace_back(Rewarded{choice.reward, hero.rank});
      return;
  }
}

void Rules::step(const Config& config, State& state, const sim::Input& input, Events& events) {
  // The heroes are on offer from the start, which has no events.
  if (state.quest && !std::exchange(state.quest->has_begun, true) && has_offer(state))
    events.emplace_back(sim::Offered{{names_of<Calling>.begin(), names_of<Calling>.end()}});
  if (input.choice < 0) return;
  const std::vector<Choice> offered = choices(config, state);
  if (input.choice < std::ssize(offered)) apply(config, state, offered[input.choice], events);
  if (config.kit && std::ranges::any_of(events, is_a_wound)) events.emplace_back(Wounded{});
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.levels_won == state.level) return sim::Outcome::won;
  if (state.hero.hp == 0) return sim::Outcome::lost;
  return std::nullopt;
}

std::vector<std::string_view> Rules::offered(const Config& /*config*/, const State& state) {
  return state.quest ? state.quest->offer.ids_in(option_ids) : std::vector<std::string_view>();
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "delve",
                                  .revisions = {{}, {.modes = {"standard", "relics"}, .upgrade = pay_nothing_late}},
                                  .levels = labyrinth_count,
                                  .largest_maze = largest_own_maze,
                                  .largest_trial = largest_drawn_labyrinth,
                                  .race = sim::RaceStyle::in_turns,
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::delve
