// Choosing a language, and translating the words that have no key. Setups, files, logs and the protocol hold them in
// English, so they are translated only as they are shown.
#pragma once

#include <optional>
#include <span>

#include "content/phrases.hpp"

namespace clew::content {

/// The language for a tag such as "pt_PT" or "zh-CN": its own, or else another form of the same language.
std::optional<std::string> language_for(std::string_view tag);
/// What to say of a tag that has none.
std::string no_such_language(std::string_view tag);
/// That of the first tag that has one, or English.
std::string first_language_of(std::span<const std::string> tags);

/// A name or a line from an item, a monster, a scene or a trial. A player's own stays as it is.
std::string translated(const Phrases& text, std::string_view english);

/// An error, a server's refusal or a reader's note, by the patterns of text/messages.txt. What fits none stays as it
/// is.
std::string translated_message(const Phrases& text, std::string_view english);

}  // namespace clew::content
