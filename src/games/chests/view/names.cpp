#include "games/chests/view/names.hpp"

namespace clew::chests {

std::string word_for(const content::Phrases& text, std::string_view group, std::string_view member) {
  return text(std::string("chests.").append(group).append(".").append(member));
}

std::string landmark_name(const content::Phrases& text, const Landmark& landmark) {
  return text("chests.hud.hue_and_feature", {{"hue", word_for(text, "hues", name_of(landmark.hue))},
                                             {"feature", word_for(text, "landmarks", name_of(landmark.feature))}});
}

std::string stone_name(const content::Phrases& text, const Quarter& quarter) {
  return word_for(text, "stones", quarter.facing.value_or(name_of(quarter.stone)));
}

std::string clue_words(const content::Phrases& text, const Masonry& masonry, const Clue& clue) {
  const auto landmark_at = [&](Tile tile) {
    const Landmark* landmark = masonry.landmark_at(tile);
    return landmark != nullptr ? landmark_name(text, *landmark) : std::string();
  };
  std::string key = std::string("chests.clues.").append(name_of(clue.kind));
  if (clue.kind == ClueKind::bell || clue.kind == ClueKind::alley) key += clue.least == 0 ? "_near" : "_far";
  std::string words = text(key, {{"way", word_for(text, "ways", name_of(clue.way))},
                                 {"at", landmark_at(clue.at)},
                                 {"other", landmark_at(clue.other)},
                                 {"stone", stone_name(text, masonry.quarter(clue.quarter))},
                                 {"over", clue.least - 1},
                                 {"least", clue.least},
                                 {"most", clue.most}});
  if (!clue.sworn) return words;
  return text("chests.clues.sworn", {{"stone", stone_name(text, masonry.quarter(*clue.sworn))}, {"clue", words}});
}

}  // namespace clew::chests
