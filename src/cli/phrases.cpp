// `clew phrases`: what translators have left to do, and the template that they start from.
#include <fmt/core.h>

#include <map>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/stage_options.hpp"
#include "content/english.hpp"
#include "content/phrases.hpp"
#include "platform/desktop/write_file.hpp"

namespace clew::cli {
namespace {

using content::CatalogueEntry;
using content::po_string;

constexpr std::string_view template_header = R"(# Clew's words. docs/makers/languages.md says how to translate them.
msgid ""
msgstr ""
"Project-Id-Version: Clew\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
)";

std::string template_of(const std::vector<content::Original>& originals) {
  std::string text(template_header);
  for (const auto& [entry, path] : originals) {
    text +=
        fmt::format("\n#: assets/{}\nmsgctxt {}\nmsgid {}\n", path, po_string(entry.context), po_string(entry.english));
    text += entry.english_plural.empty()
                ? "msgstr \"\"\n"
                : fmt::format("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", po_string(entry.english_plural));
  }
  return text;
}

/// Prints what the language shows in English, and what it translates in vain. True if there is neither.
bool report_language(const std::string& language, const std::vector<content::Original>& originals) {
  const content::Catalogue catalogue = content::catalogue_of(language);
  const std::string path = content::catalogue_path(language);
  std::multimap<std::string_view, const CatalogueEntry*> unused;
  for (const CatalogueEntry& entry : catalogue.entries) {
    if (!entry.translations.empty()) unused.emplace(entry.context, &entry);
  }
  std::vector<const CatalogueEntry*> lacking;
  for (const content::Original& original : originals) {
    const auto [first, last] = unused.equal_range(original.entry.context);
    const auto found = std::find_if(first, last, [&](const auto& it) { return it.second->translates(original.entry); });
    if (found == last) {
      lacking.push_back(&original.entry);
    } else {
      unused.erase(found);
    }
  }
  const auto print_entry = [&](int line, std::string_view state, const CatalogueEntry& entry) {
    print_line(fmt::format("{}{}: {}: {} {}", path, line > 0 ? fmt::format(":{}", line) : "", state, entry.context,
                           po_string(entry.english)));
  };
  for (const CatalogueEntry* entry : lacking) {
    const auto older = content::is_key(entry->context) ? unused.find(entry->context) : unused.end();
    if (older == unused.end()) {
      print_entry(0, "missing", *entry);
    } else {
      print_entry(older->second->line, "changed", *entry);
      unused.erase(older);
    }
  }
  for (const auto& [context, entry] : unused) print_entry(entry->line, "unused", *entry);
  print_line(fmt::format("{}: {} of {} translated", language, originals.size() - lacking.size(), originals.size()));
  return lacking.empty() && unused.empty();
}

int run_phrases(const Arguments& arguments) {
  const std::vector<content::Original> originals = content::all_english();
  if (arguments.has("--template")) {
    if (arguments.has("--language")) throw UsageError("the template is of no language, so it takes no --language");
    platform::write_file(arguments.text("--template"), template_of(originals));
    return exit_done;
  }
  const std::string chosen = chosen_language(arguments);
  bool whole = true;
  for (const std::string& language : content::languages()) {
    if (language != "en" && (chosen.empty() || language == chosen)) whole &= report_language(language, originals);
  }
  return whole ? exit_done : exit_failed;
}

}  // namespace

Command phrases_command() {
  return {"phrases",
          "List the phrases that a translation lacks, or whose English has changed",
          "clew phrases --language ru",
          {{"--language", "CODE", "Only this language"},
           output({"--template", "OUT.pot", "Write all the English as a gettext template instead"})},
          run_phrases};
}

}  // namespace clew::cli
