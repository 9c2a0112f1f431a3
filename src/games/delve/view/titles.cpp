#include "games/delve/view/titles.hpp"

#include "games/delve/rules/rules.hpp"
#include "games/delve/view/fanfare.hpp"

namespace clew::delve {
namespace {

constexpr float title_seconds = 3;

}  // namespace

std::string labyrinth_name(const Desk& desk) { return desk.say("labyrinths.name_" + std::to_string(desk.state.level)); }

std::string labyrinth_goal(const Desk& desk) {
  const std::vector<Site>& sites = labyrinth_of(desk.config, desk.state).sites;
  const Site& boss = *std::ranges::find(sites, SiteKind::boss, &Site::kind);
  return desk.say("labyrinths.goal", {{"name", desk.config.species[boss.species].name}});
}

void draw_arrival(const Desk& desk, Rect room, float age) {
  if (age >= title_seconds) return;
  const auto saved = desk.canvas.save();
  desk.canvas.fade(std::min(progress(age, 0, 0.3F), progress(title_seconds - age, 0, 0.6F)));
  const Rect band = Rect::around(room.centre(), {std::min(room.w - 60, 480.F), 112});
  desk.plate(band, palette::gold);
  draw_ribbon(desk, band.at(0.5F, 0), band.w, labyrinth_name(desk), palette::gold, age);
  desk.canvas.text(desk.say("labyrinths.line_" + std::to_string(desk.state.level)), band.at(0.5F, 0.52F),
                   plain(19, palette::paper, Align::centre, band.w - 40));
  desk.canvas.text(labyrinth_goal(desk), band.at(0.5F, 0.78F), plain(19, palette::gold, Align::centre, band.w - 40));
}

stage::Ending ending_of(const Desk& desk) {
  const State& state = desk.state;
  const bool won = Rules::outcome(state) == sim::Outcome::won;
  const bool slain = state.hero.hp == 0;
  stage::Ending ending{desk.say(won     ? "ending.won"
                                : slain ? "ending.lost"
                                        : "ending.quit"),
                       desk.say(won ? "ending.won_reason" : "ending.quit_reason", {{"place", labyrinth_name(desk)}})};
  if (won) ending.emblem = "sun";
  if (slain) {
    const Fight& fight = *state.fight;
    const std::string killer = desk.monster_name(fight.species, fight.modifier, fight.encounter == Encounter::boss);
    ending.reason = desk.say(state.hero.potions > 0 ? "ending.lost_with_potions" : "ending.lost_reason",
                             {{"name", killer}, {"count", state.hero.potions}, {"place", labyrinth_name(desk)}});
    ending.emblem = std::string("games/delve/heads#").append(name_of(desk.config.species[fight.species].look));
  }
  for (const auto& [phrase, count] : {std::pair{"ending.labyrinths", state.levels_won},
                                      {"ending.kills", state.kills},
                                      {"ending.rank", state.hero.rank},
                                      {"ending.turns", state.turns}}) {
    ending.lines.push_back({desk.say(phrase), static_cast<double>(count)});
  }
  return ending;
}

}  // namespace clew::delve
