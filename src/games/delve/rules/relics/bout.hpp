// A fight of Relics apart from its run, and the figures that follow from it. Nothing here changes anything or draws
// lots.
#pragma once

#include <bitset>

#include "games/delve/rules/blows.hpp"

namespace clew::delve {

/// Small enough to be copied for each choice that a bot or the screen tries out.
struct Bout {
  const Tuning* tuning = nullptr;
  const Species* species = nullptr;
  Fighter hero, monster;
  Calling calling = Calling::warden;
  std::bitset<names_of<Relic>.size()> relics;
  Each<Slot, std::optional<Effect>> effects;
  /// The steps that the hero has taken with no candle.
  int32_t dark = 0;

  int32_t hp = 0;
  Fight fight;
  /// A hero who was spared has got away.
  bool escaped = false;

  const RelicsTuning& figures() const { return *tuning->relics; }
  Duel& duel() { return *fight.duel; }
  const Duel& duel() const { return *fight.duel; }
  bool has(Relic relic) const { return relics[index_of(relic)]; }
  bool goes_on() const { return hp > 0 && fight.hp > 0 && !escaped; }
};

Bout bout_of(const Config& config, const State& state, const Fight& fight);

/// A stance that names no limb has one by its place in the list.
Move move_of(const Species& species, int32_t stance);
/// This turn's; none while the monster has no move left, and flails.
std::optional<Move> move_of(const Bout& bout);
/// Whether the stance belongs to this phase, and its limb is whole.
bool can_take(const Bout& bout, int32_t stance);
int32_t phases_of(const Species& species);
int32_t full_limb(const Bout& bout, Part limb);
int32_t limbs_broken(const Duel& duel);

bool hero_goes_first(const Bout& bout);
int32_t cost_of(const Bout& bout, Technique technique);
bool can_use(const Bout& bout, Technique technique);
Part likeliest_target(const Duel& duel);
/// The second part that Cover parries: the likeliest but for `parry`.
Part covered_with(const Duel& duel, Part parry);

Blow hero_blow(const Bout& bout, Part part, int32_t force);
/// What a blow of that damage takes from the limb.
int32_t limb_damage(const Bout& bout, int32_t damage);
/// What rage, the dark and relics make of the monster's blows, in percent.
int32_t monster_zeal(const Bout& bout);
int32_t monster_force(const Bout& bout);
Blow monster_blow(const Bout& bout, Part part, bool parried);
int32_t bleeding_damage(const Bout& bout);

}  // namespace clew::delve
