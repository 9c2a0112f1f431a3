#include "games/delve/bot/bot.hpp"

#include "bots/mistakes.hpp"
#include "games/delve/bot/brief.hpp"
#include "games/delve/bot/duelling.hpp"
#include "games/delve/bot/limb_breaking.hpp"
#include "games/delve/bot/outfitting.hpp"
#include "games/delve/bot/relic_picking.hpp"
#include "games/delve/bot/wayfinding.hpp"
#include "games/delve/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::delve {
namespace {

using bots::Skill;

Tactics tactics_of(Skill skill) {
  switch (skill) {
    case Skill::novice:
      return {.skill = skill,
              .swordplay = Swordplay::by_stance,
              .detour = 2,
              .lair_health = 40,
              .weighs_gear = false,
              .trades = false};
    case Skill::regular:
      return {.skill = skill, .swordplay = Swordplay::by_damage, .detour = 3, .lair_health = 55, .boss_health = 60};
    case Skill::expert: return {.skill = skill, .detour = 3, .lair_health = 55, .boss_health = 85, .flees = true};
    default:
      return {.skill = skill, .swordplay = Swordplay::foreseeing, .detour = 4, .lair_health = 40, .boss_health = 85};
  }
}

Tactics tactics_of(Strategy strategy) {
  Tactics tactics = tactics_of(strategy < Strategy::masher ? Skill::expert : Skill::regular);
  switch (strategy) {
    case Strategy::guesser: tactics.swordplay = Swordplay::at_random; break;
    case Strategy::two_weapons: tactics.loadout = Loadout::dual; break;
    case Strategy::weapon_and_shield: tactics.loadout = Loadout::shield; break;
    case Strategy::runner:
    case Strategy::rusher: tactics.lair_health = more_than_full_health; break;
    case Strategy::pacer:
    case Strategy::camper: tactics.paces = true; break;
    case Strategy::copier: tactics.swordplay = Swordplay::by_labels; break;
    case Strategy::warden: tactics.calling = Calling::warden; break;
    case Strategy::reaver: tactics.calling = Calling::reaver; break;
    case Strategy::hexer: tactics.calling = Calling::hexer; break;
    case Strategy::masher:
      tactics.swordplay = Swordplay::by_rote;
      tactics.loadout = Loadout::shield;
      break;
    case Strategy::farmer:
      tactics.detour = any_detour;
      tactics.lair_health = -100;
      break;
  }
  return tactics;
}

/// How long a person takes to watch what a choice did, before reacting to it.
Ticks watching_time(Act act, const Percept& percept) {
  constexpr Ticks step = 14;
  constexpr Ticks exchange = 84;
  constexpr Ticks reading = 45;
  if (percept.fight && act != Act::skill) return exchange;
  return act == Act::move ? step : reading;
}

class Bot final : public sim::Player {
 public:
  Bot(const Tactics& tactics, Seed seed)
      : habits_(tactics), tactics_(tactics), mistakes_(tactics.skill, seed), whim_(Random::stream(seed, "whim")) {}

  sim::Input decide(const sim::Game& game) override {
    if (--wait_ > 0) return {};
    const auto& playing = sim::Playing<Rules>::of(game);
    if (playing.state().fight.has_value() != was_fighting_) {
      was_fighting_ = !was_fighting_;
      wait_ = scene_change;
      return {};
    }
    const Ticks reaction = limits_of(tactics_.skill).reaction;
    const bots::Mistake mistake = mistakes_.draw();
    if (mistake == bots::Mistake::late) {
      wait_ = reaction;
      return {};
    }
    const Brief brief(game.referee(), habits_.skill);
    tactics_ = brief.applied_to(habits_);
    Percept percept =
        perceive(playing.config(), playing.state(), tactics_.skill == Skill::perfect || brief.knows_the_map());
    if (percept.choices.empty()) return {};
    const std::vector<Choice> offered = percept.choices;
    std::erase_if(percept.choices, [&](const Choice& it) { return brief.rules_out(it); });
    Choice choice = percept.fight && tactics_.swordplay == Swordplay::foreseeing
                        ? foresee(playing.config(), playing.state(), percept)
                        : choose(playing.config(), percept);
    if (mistake == bots::Mistake::wrong) choice = slip(percept, choice);
    wait_ = watching_time(choice.act, percept) + reaction;
    return {.choice = index_among(offered, choice)};
  }

 private:
  static constexpr Ticks scene_change = 70;

  static Choice foresee(const Config& config, const State& state, const Percept& percept) {
    if (percept.offers({Act::wave_off})) return {Act::wave_off};
    return state.quest ? foresee_duel(percept, state.fight->duel->target) : foresee_fight(config, state);
  }

  Choice choose(const Config& config, const Percept& percept) {
    if (!percept.options.empty()) return choose_option(tactics_, percept, whim_);
    if (percept.offers({Act::wave_off})) return {Act::wave_off};
    if (percept.fight && percept.fight->bout) return choose_in_duel(tactics_, percept, whim_);
    if (percept.fight) return choose_in_fight(config.tuning, tactics_, percept, whim_);
    if (percept.choices.front().act == Act::reward) return choose_reward(config, tactics_, percept, whim_);
    if (const auto choice = choose_gear(config, tactics_, percept)) return *choice;
    if (const auto choice = tactics_.trades ? choose_trade(config, tactics_, percept) : std::nullopt) return *choice;
    if (const auto choice = choose_answer(tactics_, percept, whim_)) return *choice;
    return wayfinder_.choose(config.tuning, tactics_, percept);
  }

  /// Another choice of the same kind: the wrong door, or the wrong part.
  Choice slip(const Percept& percept, const Choice& meant) {
    std::vector<Choice> alike = percept.choices;
    std::erase_if(alike, [&](const Choice& choice) { return choice.act != meant.act; });
    if (alike.empty()) return meant;
    return alike[mistakes_.instead_of(index_among(alike, meant), static_cast<int32_t>(alike.size()))];
  }

  /// Its own ways, and what a trial makes of them now.
  Tactics habits_, tactics_;
  bots::Mistakes mistakes_;
  Random whim_;
  Wayfinder wayfinder_;
  Ticks wait_ = scene_change;
  bool was_fighting_ = false;
};

/// Plays the run through on a copy with one taste for detours after another, and keeps the first that wins.
class PerfectBot final : public sim::Player {
 public:
  explicit PerfectBot(Seed seed) : seed_(seed) {}

  sim::Input decide(const sim::Game& game) override {
    if (!bot_) bot_.emplace(winning_tactics(game), seed_);
    return bot_->decide(game);
  }

 private:
  Tactics winning_tactics(const sim::Game& game) const {
    Tactics tactics = tactics_of(Skill::perfect);
    for (const int32_t detour : {4, 3, 6, 2, 9, 1, 14}) {
      tactics.detour = detour;
      const std::unique_ptr<sim::Game> copy = game.clone();
      Bot bot(tactics, seed_);
      while (!copy->over() && copy->tick() < seconds(3600)) copy->step(bot.decide(*copy));
      if (copy->outcome() == sim::Outcome::won) break;
    }
    return tactics;
  }

  Seed seed_;
  std::optional<Bot> bot_;
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed) {
  if (const std::optional<Strategy> strategy = from_name<Strategy>(name)) {
    return std::make_unique<Bot>(tactics_of(*strategy), seed);
  }
  const Skill skill = from_name<Skill>(name).value_or(Skill::regular);
  if (skill == Skill::perfect) return std::make_unique<PerfectBot>(seed);
  return std::make_unique<Bot>(tactics_of(skill), seed);
}

}  // namespace clew::delve
