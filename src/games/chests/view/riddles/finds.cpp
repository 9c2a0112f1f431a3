#include "games/chests/view/riddles/finds.hpp"

#include "games/chests/rules/riddles/looting.hpp"
#include "games/chests/view/names.hpp"

namespace clew::chests {

Find find_under(const Config& config, const State& state, const Lid& lid) {
  if (lid.was != Id::chest) return lid.was == Id::key ? Find::key : Find::teeth;
  const Search& search = state.riddles->search;
  if (std::ranges::count(search.clues, lid.at, &Clue::from) > 0) return Find::clue;
  const int32_t since_key = count_of(state.ids, Id::opened) - search.wrong - 1;
  const int32_t most = config.tuning.riddles->treasure.most_doublings;
  return since_key < most ? Find::doubling : since_key == most ? Find::prize : Find::nothing;
}

stage::Banner news_of(const content::Phrases& text, const Config& config, const State& state, const Dungeon& dungeon,
                      const Lid& lid) {
  const Search& search = state.riddles->search;
  const TreasureTuning& tuning = config.tuning.riddles->treasure;
  const auto banner = [&](const std::string& key, Colour colour) -> stage::Banner {
    const std::string prize = std::string(name_of(prize_of(state.level))) + ".name";
    return {text(key, {{"prize", word_for(text, "notebook", prize)}}),
            text(key + "_note", {{"gold", search.hoard},
                                 {"prize", tuning.prize_gold.value},
                                 {"left", tuning.most_doublings - search.doublings}}),
            colour};
  };
  switch (find_under(config, state, lid)) {
    case Find::key: return banner("chests.finds.key", palette->yellow);
    case Find::doubling: return banner("chests.finds.doubled", palette->torch);
    case Find::prize: return banner("chests.finds.prize", palette->torch);
    case Find::nothing: return banner("chests.finds.empty", palette->bone);
    case Find::teeth: return banner("chests.finds.teeth", palette->danger);
    default: break;
  }
  const Contents& contents = *contents_of(state.riddles->puzzle, lid.at);
  return {word_for(text, "finds", name_of(contents.loot)), clue_words(text, dungeon.masonry(), contents.clue),
          palette->bone};
}

}  // namespace clew::chests
