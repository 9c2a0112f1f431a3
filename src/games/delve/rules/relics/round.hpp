// One turn of a fight in Relics: skills, blows, broken limbs, tricks, and all that relics and gear add to them.
#pragma once

#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/relics/bout.hpp"

namespace clew::delve {

/// What a turn has done, in order.
struct Account {
  std::vector<Blow> blows;
  Events events;
};

/// It draws no lots. Nothing that it sets off can set off itself, so a turn always ends.
class Round {
 public:
  /// `account` is null for a turn that is only tried out.
  Round(Bout& bout, Account* account) : bout_(bout), duel_(bout.duel()), account_(account) {}

  /// What gear does as a fight opens.
  void open();
  /// A skill takes no turn. It must be one that `can_use` allows.
  void use(Technique technique);
  /// With no `strike`, the monster has a free blow. `dodges` says that the hero avoids one that is not parried.
  void play(const std::optional<Strike>& strike, bool dodges);

 private:
  void hero_strikes(Part part, int32_t force);
  void monster_strikes(std::optional<Part> parry, bool dodges);
  void take_blow(Blow blow);
  void after_parry();
  void after_hurt(int32_t damage);
  void work_own_trick();
  void turn_back(int32_t percent);
  void close(std::optional<Part> parry);

  void wear_limb(Part limb, int32_t damage);
  void after_break(Part limb);
  void set_off(Trigger trigger);

  /// What wounds the monster between blows. `note.hp` is filled in.
  void wound(SideEffect note, int32_t damage);
  void heal_hero(SideEffect note, int32_t hp);
  void heal_monster(Source source, int32_t hp);
  void gain_focus(int32_t focus) { add(duel_.focus, focus, most_focus); }
  void bleed(int32_t stacks) { add(duel_.bleeding, stacks, most_bleeding); }

  template <class Happening>
  void tell(const Happening& event) {
    if (account_ != nullptr) account_->events.emplace_back(event);
  }

  Bout& bout_;
  Duel& duel_;
  Account* account_;
  bool blow_is_due_ = false;
};

}  // namespace clew::delve
