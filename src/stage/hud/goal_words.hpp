// A trial's goals and medals in words.
#pragma once

#include "content/phrases.hpp"
#include "sim/referee.hpp"

namespace clew::stage {

/// Rich text, such as "Return 3 balls · Never be hurt · Within 0:45". Empty for a medal that asks no more.
std::string goal_words(const content::Phrases& text, std::string_view game, const sim::Goal& goal);

/// The same in play, with how far along each part is.
std::string progress_words(const content::Phrases& text, std::string_view game, const sim::Referee& referee,
                           sim::Medal medal);

/// The medals still within reach, less those that ask nothing beyond what a better one of them asks.
std::vector<sim::Medal> medals_to_mind(const sim::Referee& referee);

/// The name of its picture. That of `Medal::none` is an empty place for one.
std::string medal_picture(sim::Medal medal);

}  // namespace clew::stage
