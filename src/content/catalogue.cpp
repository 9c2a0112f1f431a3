#include "content/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "content/assets.hpp"
#include "content/placeholder.hpp"
#include "content/plural_rule.hpp"
#include "content/text_file.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

/// Each letter that is escaped, and what follows the backslash for it.
constexpr std::string_view escaped_letters = "\n\t\r\"\\";
constexpr std::string_view escape_codes = "ntr\"\\";
constexpr int64_t most_plural_forms = 6;
/// A rule is tried on the counts up to this.
constexpr uint64_t counts_tried = 200;

std::string unquoted(std::string_view written) {
  require(written.starts_with('"'), "expected text in quotation marks");
  std::string text;
  size_t at = 1;
  for (; at < written.size() && written[at] != '"'; ++at) {
    if (written[at] != '\\') {
      text += written[at];
      continue;
    }
    const size_t code = ++at < written.size() ? escape_codes.find(written[at]) : std::string_view::npos;
    require(code != std::string_view::npos, R"(a backslash must be followed by n, t, r, " or \)");
    text += escaped_letters[code];
  }
  require(at < written.size(), "a quotation mark is not closed");
  require(at + 1 == written.size(), "something follows the closing quotation mark");
  return text;
}

/// What follows `name`, up to a semicolon or the line's end.
std::string_view header_value(std::string_view header, std::string_view name) {
  const size_t at = header.find(name);
  if (at == std::string_view::npos) return {};
  header.remove_prefix(at + name.size());
  return header.substr(0, header.find_first_of(";\n"));
}

class CatalogueReader {
 public:
  Catalogue read(std::string_view text) {
    try {
      for (const std::string_view line : split(text, '\n')) {
        blamed_ = ++line_;
        read_line(trimmed(line));
      }
      end_entry();
    } catch (const Error& error) {
      throw Error(error.cause(), blamed_);
    }
    return std::move(catalogue_);
  }

 private:
  enum class Part : uint8_t { none, context, english, plural, translation };

  void read_line(std::string_view line) {
    if (line.empty()) return;
    if (line.front() == '"') {
      require(part_ != Part::none, "this text belongs to no msgid or msgstr");
      *open_ += unquoted(line);
      return;
    }
    if (part_ == Part::translation && !line.starts_with("msgstr")) end_entry();
    if (line.front() == '#') {
      // The flag of an obsolete entry must not pass to the next one.
      if (line.starts_with("#~")) fuzzy_ = false;
      if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) fuzzy_ = true;
      return;
    }
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    open_ = &begin_part(keyword);
    *open_ = unquoted(trimmed(line.substr(keyword.size())));
  }

  std::string& begin_part(std::string_view keyword) {
    const Part before = part_;
    if (before == Part::none) entry_.line = line_;
    const auto enter = [&](Part part, bool allowed) {
      if (allowed) part_ = part;
      return allowed;
    };
    if (enter(Part::context, keyword == "msgctxt" && before == Part::none)) return entry_.context;
    if (enter(Part::english, keyword == "msgid" && before < Part::english)) return entry_.english;
    if (enter(Part::plural, keyword == "msgid_plural" && before == Part::english)) return entry_.english_plural;
    const bool translates = entry_.english_plural.empty()
                                ? keyword == "msgstr" && before == Part::english
                                : keyword == fmt::format("msgstr[{}]", entry_.translations.size());
    if (enter(Part::translation, translates)) return entry_.translations.emplace_back();
    throw Error("unexpected " + in_quotes(keyword));
  }

  void end_entry() {
    if (part_ == Part::none) return;
    blamed_ = entry_.line;
    require(std::exchange(part_, Part::none) == Part::translation, "this entry has no msgstr");
    CatalogueEntry entry = std::exchange(entry_, {});
    const bool fuzzy = std::exchange(fuzzy_, false);
    require(seen_.emplace(entry.context, entry.english).second, "this entry is given twice");
    if (entry.english.empty()) {
      read_header(entry.translations.front());
    } else {
      if (fuzzy || std::ranges::count(entry.translations, "") > 0) entry.translations.clear();
      if (!entry.translations.empty()) check(entry);
      catalogue_.entries.push_back(std::move(entry));
    }
    blamed_ = line_;
  }

  void read_header(std::string_view header) {
    if (header.find("Plural-Forms:") == std::string_view::npos) return;
    const int64_t forms = parse_whole(header_value(header, "nplurals=")).value_or(0);
    require(forms >= 1 && forms <= most_plural_forms, "Plural-Forms needs an nplurals from 1 to 6");
    catalogue_.plural_forms = static_cast<size_t>(forms);
    catalogue_.plural_rule = header_value(header, "plural=");
    for (uint64_t count = 0; count <= counts_tried; ++count) {
      require(apply_plural_rule(catalogue_.plural_rule, count) < catalogue_.plural_forms,
              "the plural rule gives a form beyond nplurals");
    }
  }

  void check_forms(size_t forms) const {
    if (forms != catalogue_.plural_forms)
      throw Error(fmt::format("expected {} plural forms, found {}", catalogue_.plural_forms, forms));
  }

  void check(const CatalogueEntry& entry) const {
    if (!entry.english_plural.empty()) check_forms(entry.translations.size());
    const std::string english = entry.english + entry.english_plural;
    const std::vector<Placeholder> known = placeholders_in(english);
    const auto open_braces = [](const std::string& text) {
      return std::ranges::count(text, '{') - std::ranges::count(text, '}');
    };
    for (const std::string& translation : entry.translations) {
      require(open_braces(translation) == open_braces(entry.english), "a brace in the translation has no partner");
      for (const Placeholder& used : placeholders_in(translation)) {
        if (std::ranges::count(known, used.name, &Placeholder::name) == 0)
          throw Error("the English has no placeholder " + in_quotes(used.name));
        if (!used.forms.empty()) check_forms(used.forms.size());
      }
    }
  }

  Catalogue catalogue_;
  std::set<std::pair<std::string, std::string>> seen_;
  CatalogueEntry entry_;
  Part part_ = Part::none;
  /// What a line of text alone is added to.
  std::string* open_ = nullptr;
  bool fuzzy_ = false;
  int line_ = 0;
  /// The line that an error would be of.
  int blamed_ = 0;
};

/// With that form of each placeholder that counts `name`.
std::string in_form(std::string_view english, std::string_view name, bool plural) {
  std::string text;
  while (!english.empty()) {
    const std::optional<Placeholder> found = placeholder_at(english);
    const bool counts = found && found->name == name && !found->forms.empty();
    text += !counts ? english.substr(0, 1) : plural ? found->forms.back() : found->forms.front();
    english.remove_prefix(counts ? found->length : 1);
  }
  return text;
}

}  // namespace

Catalogue parse_catalogue(std::string_view bytes) { return CatalogueReader().read(decode_text(bytes)); }

std::string catalogue_path(std::string_view language) { return fmt::format("languages/{}.po", language); }

Catalogue catalogue_of(std::string_view language) {
  const std::string path = catalogue_path(language);
  return in_file(path, [&] { return parse_catalogue(find_asset(path).value_or("")); });
}

CatalogueEntry entry_for(std::string_view key, std::string_view english) {
  const std::string_view name = counted_name(english);
  if (name.empty()) return {std::string(key), std::string(english)};
  return {std::string(key), in_form(english, name, false), in_form(english, name, true)};
}

std::string po_string(std::string_view text) {
  std::string written = "\"";
  for (const char letter : text) {
    const size_t code = escaped_letters.find(letter);
    if (code != std::string_view::npos) written += '\\';
    written += code != std::string_view::npos ? escape_codes[code] : letter;
  }
  return written + '"';
}

}  // namespace clew::content
