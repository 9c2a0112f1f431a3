#include "content/english.hpp"

#include <set>

#include "content/assets.hpp"
#include "content/script.hpp"
#include "content/toml.hpp"
#include "content/xml.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

using Change = std::function<std::string(const std::string&, const std::string&)>;
using Words = std::vector<std::string>;

Value phrases_in(const std::string& path) {
  const Value file = toml_asset(path);
  return path.starts_with("games/") ? Value::map().set(split(path, '/')[1], file) : file;
}

Value changed(const Value& node, const std::string& key, const Change& change) {
  if (node.kind() == Value::Kind::text) return change(key, node.as_text());
  const std::string stem = key.empty() ? key : key + ".";
  if (node.kind() == Value::Kind::list) {
    Value::List items;
    for (const Value& item : node.as_list())
      items.push_back(changed(item, stem + std::to_string(items.size() + 1), change));
    return items;
  }
  if (node.kind() != Value::Kind::map) return node;
  Value::Map entries;
  for (const auto& [name, value] : node.as_map()) {
    const bool names_pictures = name == "icon" || name.ends_with("_icons");
    entries.push_back({name, names_pictures ? value : changed(value, stem + name, change)});
  }
  return entries;
}

void add_words_of(const XmlElement& element, Words& words) {
  if (!element.is("item") && !element.is("monster") && !element.is("stance")) return;
  for (const char* attribute : {"name", "lore"}) words.emplace_back(element.attribute(attribute).value_or(""));
  for (const XmlElement& child : element.children) add_words_of(child, words);
}

Words words_in(const std::string& path) {
  Words words;
  if (path.ends_with(".xml")) {
    const XmlElement root = parse_xml(asset(path));
    for (const XmlElement& element : root.children) add_words_of(element, words);
  } else if (path.ends_with(".scenes")) {
    for (ScriptLine& line : script_asset(path)) {
      if (!line.take("speaker") && !line.take("say")) continue;
      line.word();
      words.push_back(line.word());
    }
  } else if (path.ends_with(".trial")) {
    const Value trial = toml_asset(path);
    for (const char* key : {"title", "story"}) {
      if (const Value* found = trial.find(key)) words.push_back(found->as_text());
    }
  }
  return words;
}

Words lines_in(const std::string& path) {
  Words lines;
  for (const std::string_view line : split(asset(path), '\n')) {
    if (!line.starts_with('#')) lines.emplace_back(trimmed(line));
  }
  return lines;
}

}  // namespace

Value english_phrases() {
  Value phrases = Value::map();
  for (const std::string& path : list_assets("", "text/en.toml")) phrases.merge(phrases_in(path));
  return phrases;
}

Value with_each_phrase(const Value& phrases, const Change& change) { return changed(phrases, "", change); }

std::vector<Original> all_english() {
  std::vector<Original> all;
  std::set<std::pair<std::string, std::string>> seen;
  const auto add = [&](CatalogueEntry entry, const std::string& path) {
    if (!entry.english.empty() && seen.emplace(entry.context, entry.english).second)
      all.push_back({std::move(entry), path});
  };
  const auto add_all = [&](std::string_view context, const std::string& path, Words (*read)(const std::string&)) {
    for (std::string& english : read(path)) add({std::string(context), std::move(english)}, path);
  };
  for (const char* folder : {"text/", "games/"}) {
    for (const std::string& path : list_assets(folder, "text/en.toml")) {
      with_each_phrase(phrases_in(path), [&](const std::string& key, const std::string& english) {
        add(entry_for(key, english), path);
        return english;
      });
    }
  }
  for (const std::string& path : list_assets("games/")) add_all(content_context, path, words_in);
  add_all(message_context, "text/messages.txt", lines_in);
  add_all(page_context, "text/page.txt", lines_in);
  return all;
}

}  // namespace clew::content
