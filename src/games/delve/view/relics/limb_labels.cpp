#include "games/delve/view/relics/limb_labels.hpp"

namespace clew::delve {
namespace {

int32_t limb_left(const Bout& bout, Part limb, int32_t force) {
  return std::max(0, bout.duel().limbs[index_of(limb)] - limb_damage(bout, hero_blow(bout, limb, force).damage));
}

/// Whether the heaviest of the moves that the monster has left is that limb's.
bool has_heaviest_move(const Bout& bout, Part limb) {
  int32_t heaviest = 100;
  bool its = false;
  for (int32_t stance = 0; stance < std::ssize(bout.species->stances); ++stance) {
    const int32_t force = bout.species->stances[stance].force;
    if (!can_take(bout, stance) || force <= heaviest) continue;
    heaviest = force;
    its = move_of(*bout.species, stance).limb == limb;
  }
  return its;
}

PartLabel odds_label(const Context& context, const Bout& bout, Part part, std::optional<Part> parry) {
  const Duel& duel = bout.duel();
  const int32_t odds = duel.odds[index_of(part)];
  const int32_t damage = std::max(0, monster_blow(bout, part, false).damage - duel.ward);
  PartLabel label{.figure = context.say("hud.percent", {{"percent", odds}}),
                  .figure_decides = odds > 0,
                  .warned = part == likeliest_target(duel)};
  if (odds == 0 || duel.uses(Technique::hex)) return label;
  label.note = context.say("duel.damage", {{"damage", damage}});
  if (damage >= bout.hp) label.decide(context.say(duel.spared ? "duel.routing" : "fight.lethal"), palette->danger);
  if (parry && duel.uses(Technique::cover) && covered_with(duel, *parry) == part)
    label.decide(context.say("duel.covered"), palette->steel);
  return label;
}

PartLabel limb_label(const Context& context, const Bout& bout, Part part, int32_t force) {
  const Duel& duel = bout.duel();
  const Blow blow = hero_blow(bout, part, force);
  const int32_t left = limb_left(bout, part, force);
  const std::optional<Move> move = move_of(bout);
  PartLabel label{.figure = std::to_string(blow.damage),
                  .note = context.word("duel.once_broken", part),
                  .warned = blow.parried > 0};
  if (has_heaviest_move(bout, part)) label.decide(context.say("duel.heaviest"), palette->danger);
  if (duel.is_broken(part)) {
    label.decide(context.say("duel.broken"), palette->quiet);
  } else {
    label.limb = Vec2(duel.limbs[index_of(part)], left) / static_cast<float>(full_limb(bout, part));
    if (left == 0) label.decide(context.say("duel.breaks"), palette->gold);
  }
  if (label.warned) label.decide(context.say("duel.guarded"), palette->steel);
  if (move && move->limb == part && can_interrupt(bout, force)) label.decide(context.say("duel.stops"), palette->good);
  if (blow.damage >= bout.fight.hp) label.decide(context.say("duel.kills"), palette->gold);
  return label;
}

}  // namespace

bool can_interrupt(const Bout& bout, int32_t force) {
  const std::optional<Move> move = move_of(bout);
  return move && !bout.duel().is_broken(move->limb) && hero_goes_first(bout) && limb_left(bout, move->limb, force) == 0;
}

PartLabels label_limbs(const Context& context, const Bout& bout, const Picks& picks) {
  const int32_t force = picks.twice ? bout.tuning->fight.double_attack.value : 100;
  PartLabels labels;
  for (const Part part : parts) {
    labels.hero[index_of(part)] = odds_label(context, bout, part, picks.parry);
    labels.monster[index_of(part)] = limb_label(context, bout, part, force);
  }
  return labels;
}

}  // namespace clew::delve
