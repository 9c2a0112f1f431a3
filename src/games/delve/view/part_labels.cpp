#include "games/delve/view/part_labels.hpp"

#include <numeric>

#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/knacks.hpp"

namespace clew::delve {
namespace {

/// From this many sightings of a stance on, the part that it threatens is marked.
constexpr int32_t sightings_to_learn = 2;

class PartLabeller {
 public:
  PartLabeller(const Context& context, const Fight& fight)
      : context_(context),
        fight_(fight),
        tuning_(context.config.tuning.fight),
        stance_(stance_of(context.config, fight)),
        hero_(as_fighter(context.config, context.state.hero)),
        monster_(monster_in_fight(context.config, context.state.level, fight)) {
    hero_.wounds = fight.hero_wounds;
  }

  PartLabel on_hero(Part part) const {
    const int32_t force = stance_ != nullptr ? stance_->force.value : 100;
    const int32_t damage = plain_blow(tuning_, monster_, hero_, part, force, false).damage;
    PartLabel label{std::to_string(damage), context_.say("fight.armor", {{"armor", hero_.armor[index_of(part)]}})};
    label.warned = stance_ != nullptr && stance_->strikes == part && has_learnt(context_, fight_);
    if (could_kill(damage, context_.state.hero.hp)) label.decide(context_.say("fight.lethal"), palette->danger);
    if (label.warned) label.decide(context_.say("fight.threatened"), palette->danger);
    label.figure_decides = label.warned;
    return label;
  }

  PartLabel on_monster(Part part, bool twice) const {
    const int32_t damage = dealt(part, twice ? tuning_.double_attack.value : 100);
    const bool hard_head = part == Part::head && dealt(Part::head, 100) <= dealt(Part::torso, 100);
    PartLabel label{std::to_string(damage),
                    hard_head ? context_.say("fight.hard_head") : context_.word("fight.effects", part)};
    label.warned = is_guarded(part);
    const Knack knack = knack_of(context_.config, fight_);
    if (answer_to(knack) == part) label.decide(context_.word("knacks.answers", knack), palette->good);
    if (could_kill(damage, fight_.hp)) label.decide(context_.say("fight.finishing"), palette->gold);
    if (label.warned) label.decide(context_.say("fight.guarded"), palette->steel);
    if (fight_.shelled == part) label.decide(context_.say("fight.shelled"), palette->steel);
    label.figure_decides =
        part == std::ranges::max(parts, {}, [&](Part it) { return is_guarded(it) ? 0 : dealt(it, 100); });
    return label;
  }

 private:
  int32_t dealt(Part part, int32_t force) const {
    return plain_blow(tuning_, hero_, monster_, part, force, false).damage;
  }
  bool could_kill(int32_t damage, int32_t hp) const { return scaled(damage, 100 + tuning_.spread) >= hp; }
  bool is_guarded(Part part) const { return stance_ != nullptr && stance_->guards == part; }

  const Context& context_;
  const Fight& fight_;
  const FightTuning& tuning_;
  const Stance* stance_;
  Fighter hero_, monster_;
};

}  // namespace

PartLabels label_parts(const Context& context, const Fight& fight, const Picks& picks) {
  const PartLabeller labeller(context, fight);
  PartLabels labels;
  for (const Part part : parts) {
    labels.hero[index_of(part)] = labeller.on_hero(part);
    labels.monster[index_of(part)] = labeller.on_monster(part, picks.twice);
  }
  return labels;
}

bool has_learnt(const Context& context, const Fight& fight) {
  const Sighting* seen = find_sighting(context.state.bestiary, fight.species, fight.stance);
  return seen != nullptr && std::accumulate(seen->attacks.begin(), seen->attacks.end(), 0) >= sightings_to_learn;
}

}  // namespace clew::delve
