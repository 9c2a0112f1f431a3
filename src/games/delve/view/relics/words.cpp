#include "games/delve/view/relics/words.hpp"

#include "games/delve/rules/hero.hpp"

namespace clew::delve {

std::string entry_name(const Context& context, std::string_view id) {
  return context.say(std::string("notebook.").append(id).append(".name"));
}

std::string entry_about(const Context& context, std::string_view id) {
  return context.say(std::string("notebook.").append(id).append(".about"));
}

std::string break_in_words(const Context& context, const LimbBroken& broken) {
  return context.say(broken.interrupted ? "duel.interrupted" : "duel.limb_broken",
                     {{"part", context.word("parts", broken.part)}});
}

std::string side_effect_in_words(const Context& context, const SideEffect& effect) {
  const std::string name =
      effect.relic ? entry_name(context, name_of(*effect.relic)) : context.word("duel.sources", effect.source);
  return effect.hp == 0 ? name : name + " " + with_sign(effect.hp);
}

std::string combination_in_words(const Context& context, const Combined& combined) {
  return context.say("log.combined", {{"name", entry_name(context, combined.combination)}});
}

std::string effect_in_words(const Context& context, const Effect& effect) {
  return context.say("effects.line", {{"when", context.word("effects.when", effect.when)},
                                      {"gives", context.say(std::string("effects.gives.").append(name_of(effect.gives)),
                                                            {{"amount", effect.amount.value}})}});
}

Terms deal_in_words(const Context& context, const Deal& deal) {
  Terms terms;
  const auto list = [](std::string& words, const std::string& more) { words += (words.empty() ? "" : ", ") + more; };
  const Hero& hero = context.state.hero;
  const int32_t health = scaled(as_fighter(context.config, hero).max_hp, deal.health);
  for (const auto& [phrase, change] : {std::pair{"deals.health", health},
                                       {"deals.gold", deal.gold},
                                       {"deals.candle", deal.candle},
                                       {"deals.potions", deal.potions},
                                       {"deals.rations", deal.rations},
                                       {"deals.experience", deal.experience}}) {
    if (change != 0) list(change < 0 ? terms.price : terms.gain, context.say(phrase, {{"change", with_sign(change)}}));
  }
  if (deal.reward) {
    list(terms.gain, context.say(std::string("rewards.").append(name_of(*deal.reward)),
                                 {{"amount", reward_size(context.config, *deal.reward)}}));
  }
  for (const auto& [phrase, given] :
       {std::pair{"deals.item", deal.item}, {"deals.map", deal.map}, {"deals.relic", deal.offers_relics}}) {
    if (given) list(terms.gain, context.say(phrase));
  }
  if (deal.takes_oldest_relic) {
    const std::vector<Relic>& relics = hero.build->relics;
    list(terms.price,
         relics.empty() ? context.say("deals.any_relic")
                        : context.say("deals.oldest_relic", {{"name", entry_name(context, name_of(relics.front()))}}));
  }
  return terms;
}

}  // namespace clew::delve
