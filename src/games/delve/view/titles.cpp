#include "games/delve/view/titles.hpp"

#include "games/delve/rules/rules.hpp"

namespace clew::delve {

std::string labyrinth_name(const Context& context) {
  return context.word("labyrinths.names", region_of(context.config, context.state));
}

std::string labyrinth_goal(const Context& context, int32_t level) {
  const Site* boss = context.config.labyrinths[level - 1].boss();
  if (boss == nullptr) return context.say("labyrinths.unguarded");
  return context.say("labyrinths.goal", {{"name", context.shown(context.config.species[boss->species].name)}});
}

stage::Ending ending_of(const Context& context) {
  const State& state = context.state;
  const bool won = Rules::outcome(state) == sim::Outcome::won;
  const bool slain = state.hero.hp == 0;
  stage::Ending ending{
      context.say(won     ? "ending.won"
                  : slain ? "ending.lost"
                          : "ending.quit"),
      context.say(won ? "ending.won_reason" : "ending.quit_reason", {{"place", labyrinth_name(context)}})};
  if (won) ending.emblem = "sun";
  if (won && state.quest) {
    ending.reason = context.word("ending.homecomings", state.hero.build->calling);
    ending.emblem = std::string("games/delve/notebook#").append(name_of(state.hero.build->calling));
  }
  if (slain) {
    const Fight& fight = *state.fight;
    const std::string killer = context.monster_name(fight.species, fight.modifier, fight.encounter == Encounter::boss);
    ending.reason = context.say(state.hero.potions > 0 ? "ending.lost_with_potions" : "ending.lost_reason",
                                {{"name", killer}, {"count", state.hero.potions}, {"place", labyrinth_name(context)}});
    ending.emblem = std::string("games/delve/heads#").append(name_of(context.config.species[fight.species].look));
  }
  const auto line = [&](const char* phrase, auto count) {
    ending.lines.push_back({context.say(phrase), static_cast<double>(count)});
  };
  line("ending.labyrinths", state.levels_won);
  line("ending.kills", state.kills);
  if (state.quest) {
    line("ending.relics", state.hero.build->relics.size());
    line("ending.limbs", state.quest->limbs_broken);
  } else {
    line("ending.rank", state.hero.rank);
    line("ending.turns", state.turns);
  }
  return ending;
}

}  // namespace clew::delve
