#include "games/delve/view/relics/move_list.hpp"

#include "games/delve/rules/relics/bout.hpp"
#include "games/delve/view/relics/relic_looks.hpp"

namespace clew::delve {

void draw_move_list(const Context& context, const Species& species, Rect box) {
  const auto count = static_cast<int32_t>(species.stances.size());
  box.h = std::min(box.h, relic_looks->move_height * static_cast<float>(count));
  for (int32_t place = 0; place < count; ++place) {
    const Stance& stance = species.stances[place];
    const Move move = move_of(species, place);
    std::string figures =
        context.say("bestiary.move", {{"limb", context.word("parts", move.limb)}, {"force", stance.force.value}});
    if (move.trick != Trick::none) figures += " · " + context.word("tricks.names", move.trick);
    if (move.phase != 0) figures += " · " + context.say("bestiary.phase", {{"phase", move.phase.value}});
    context.draw(relic_looks->move, box.row(place, count, 0),
                 {{"name", context.shown(stance.name)},
                  {"figures", figures},
                  {"colour", stance.force > 100 ? palette->danger : palette->quiet},
                  {"width", box.w}});
  }
}

}  // namespace clew::delve
