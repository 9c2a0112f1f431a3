// The English that there is to translate.
#pragma once

#include <functional>
#include <vector>

#include "content/catalogue.hpp"
#include "core/value.hpp"

namespace clew::content {

/// text/en.toml, with each game's under its id.
Value english_phrases();

/// A copy of `phrases` in which each that is words is what `change(key, english)` gives. An item of a list is
/// keyed by its place, from 1.
Value with_each_phrase(const Value& phrases,
                       const std::function<std::string(const std::string&, const std::string&)>& change);

struct Original {
  CatalogueEntry entry;
  /// The first asset that has it.
  std::string path;
};

/// The phrases, the words in items, monsters, scenes and trials, the messages, and the words of the browser's page.
std::vector<Original> all_english();

}  // namespace clew::content
