// The words for what a player sees: a landmark, a kind of stone, a clue.
#pragma once

#include <string>

#include "content/phrases.hpp"
#include "games/chests/view/masonry.hpp"

namespace clew::chests {

/// The phrase `chests.<group>.<member>`.
std::string word_for(const content::Phrases& text, std::string_view group, std::string_view member);

/// "violet owl"
std::string landmark_name(const content::Phrases& text, const Landmark& landmark);
/// "brick"
std::string stone_name(const content::Phrases& text, const Quarter& quarter);

/// One sentence, after the chest's oath if it has one.
std::string clue_words(const content::Phrases& text, const Masonry& masonry, const Clue& clue);

}  // namespace clew::chests
