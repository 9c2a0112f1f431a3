// A language's translations, in gettext's PO format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew::content {

/// The contexts of words that have no key, and are found by their English.
constexpr std::string_view content_context = "content";
constexpr std::string_view message_context = "message";
constexpr std::string_view page_context = "page";
/// Any other context is the key of a phrase.
constexpr bool is_key(std::string_view context) {
  return context != content_context && context != message_context && context != page_context;
}

struct CatalogueEntry {
  std::string context;
  std::string english;
  /// Empty unless it has plural forms.
  std::string english_plural;
  /// One for each plural form, or one alone. None where it is untranslated or fuzzy.
  std::vector<std::string> translations;
  int line = 0;

  /// Whether it was made from that English, and has been translated.
  bool translates(const CatalogueEntry& original) const {
    return !translations.empty() && english == original.english && english_plural == original.english_plural;
  }
};

struct Catalogue {
  /// The expression that gives the form for a count.
  std::string plural_rule = "n != 1";
  size_t plural_forms = 2;
  std::vector<CatalogueEntry> entries;
};

/// Throws an Error with the line for a broken file, and for a translation whose placeholders cannot be filled.
Catalogue parse_catalogue(std::string_view bytes);

std::string catalogue_path(std::string_view language);
/// Empty for a language that has no file.
Catalogue catalogue_of(std::string_view language);

/// A keyed phrase as a catalogue has it: "{n} {n|key|keys}" is "{n} key" with the plural "{n} keys".
CatalogueEntry entry_for(std::string_view key, std::string_view english);

/// `text` as a PO file writes it.
std::string po_string(std::string_view text);

}  // namespace clew::content
