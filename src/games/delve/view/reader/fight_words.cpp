#include "games/delve/view/reader/fight_words.hpp"

#include "core/text.hpp"
#include "games/delve/view/fight_plates.hpp"

namespace clew::delve {
namespace {

std::string side_in_words(const Context& context, const SideWords& side, int32_t hp) {
  return ui::listed({side.name, context.say("reader.health", {{"hp", hp}, {"most", side.max_hp}}),
                     side.focus ? context.say("reader.focus", {{"amount", *side.focus}}) : "", joined(side.states),
                     side.note});
}

}  // namespace

std::string transcribe_sides(const Context& context, const Arena& arena, ui::Transcript& transcript) {
  const FightWords words = fight_in_words(context, arena.fight(), false);
  transcript.write(ui::listed({context.word("encounters", arena.fight().encounter), words.monster.name}),
                   ui::Role::heading);
  std::vector<std::string> lines{side_in_words(context, words.monster, arena.actor(false).hp),
                                 side_in_words(context, words.hero, arena.actor(true).hp),
                                 ui::listed({words.stance, words.force}), ui::listed({words.knack, words.rule})};
  std::erase(lines, "");
  for (const std::string& line : lines) transcript.write(line);
  return joined(lines, "\n");
}

std::string part_in_words(const Context& context, bool on_hero, Part part, const PartLabel& label) {
  const char* const figure = !on_hero ? "fight.you_deal" : context.state.quest ? "duel.odds" : "fight.you_take";
  const std::string limb =
      label.limb ? context.say("reader.limb", {{"percent", std::lround(std::ceil(100 * label.limb->x))}}) : "";
  return ui::listed({context.say(on_hero ? "fight.parry" : "fight.attack"), context.word("parts", part),
                     context.say(figure) + " " + label.figure, label.note, limb});
}

}  // namespace clew::delve
