#include "games/delve/view/relics/duel_words.hpp"

#include "games/delve/view/relics/words.hpp"

namespace clew::delve {

void add_duel_words(const Context& context, const Bout& bout, FightWords& words) {
  const Duel& duel = bout.duel();
  const auto count = [&](SideWords& side, const char* phrase, int32_t amount) {
    if (amount > 0) side.states.push_back(context.say(phrase, {{"amount", amount}}));
  };
  words.hero.name = entry_name(context, name_of(bout.calling));
  words.hero.focus = duel.focus;
  words.hero_first = hero_goes_first(bout);
  count(words.hero, "duel.ward", duel.ward);
  count(words.hero, "duel.venom", duel.venom);
  count(words.monster, "duel.bleeding", duel.bleeding);
  count(words.monster, "duel.stunned", duel.stunned ? 1 : 0);
  if (const int32_t phases = phases_of(*bout.species); phases > 1)
    words.monster.note = context.say("duel.phase", {{"phase", duel.phase}, {"phases", phases}});

  const int32_t damage = monster_blow(bout, likeliest_target(duel), false).damage;
  const std::optional<Move> move = move_of(bout);
  if (!move) {
    words.stance = context.say("duel.flails");
    words.force = context.say("duel.damage", {{"damage", damage}});
    return;
  }
  words.force = context.say("duel.move", {{"limb", context.word("log.parts", move->limb)}, {"damage", damage}});
  if (move->trick == Trick::none) return;
  words.knack = context.word("tricks.names", move->trick);
  words.rule = context.word("tricks.rules", move->trick);
}

}  // namespace clew::delve
