#include "render/looks/looks.hpp"

#include <deque>
#include <set>
#include <string>

#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "render/looks/inputs.hpp"

namespace clew::render {

struct LookDocument {
  std::string path;
  Value root;
  Value palette;
  /// The full names of its pictures.
  std::set<std::string> pictures;
};

namespace {

constexpr double largest_look_number = 1e6;
constexpr int largest_look_count = 10'000;
constexpr size_t longest_likeness = 8;

std::vector<const LookFile*>& look_files() {
  static std::vector<const LookFile*> files;
  return files;
}

/// With its last slash.
std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

bool sheet_has(const std::string& picture) {
  const size_t mark = picture.find('#');
  const std::optional<std::string_view> regions = content::find_asset(picture.substr(0, mark) + ".regions");
  if (!regions || mark == std::string::npos) return regions.has_value();
  const std::string start = picture.substr(mark + 1) + " ";
  return std::ranges::any_of(split(*regions, '\n'), [&](std::string_view line) { return line.starts_with(start); });
}

/// A table, then the one that it is `like`, and so on. A name alone is a table that is like that one.
std::vector<const Value*> likenesses_of(const LookValue& from) {
  std::vector<const Value*> tables;
  for (const Value* next = &from.value; next != nullptr; next = tables.back()->find("like")) {
    if (tables.size() > longest_likeness) throw Error("a table is like itself", from.value.line());
    if (next->kind() == Value::Kind::text) {
      const Value* shared = from.document.root.find("shared");
      const Value* named = shared != nullptr ? shared->find(next->as_text()) : nullptr;
      if (named == nullptr) throw Error("there is no [shared." + next->as_text() + "]", next->line());
      next = named;
    }
    if (next->kind() != Value::Kind::map) next->reject("a table");
    tables.push_back(next);
  }
  return tables;
}

template <class Vector>
void read_vector(const LookValue& from, Vector& vector) {
  const bool is_list = from.value.kind() == Value::Kind::list;
  for (int part = 0; part < Vector::length(); ++part)
    read_look(is_list ? from.items(Vector::length())[part] : from, vector[part]);
}

}  // namespace

std::string_view LookValue::file() const { return document.path; }

std::vector<LookValue> LookValue::items(size_t count) const {
  const Value::List& list = value.as_list();
  if (count > 0 && list.size() != count) value.reject("a list of " + std::to_string(count));
  if (list.empty()) throw Error("the list is empty", value.line());
  std::vector<LookValue> found;
  found.reserve(list.size());
  for (const Value& item : list) found.push_back({item, document});
  return found;
}

size_t LookValue::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, value.as_text());
  if (found == names.end()) value.reject("one of " + joined(names));
  return static_cast<size_t>(found - names.begin());
}

Colour LookValue::named_colour(std::string_view name) const {
  const Value* entry = document.palette.find(name);
  const std::optional<Colour> colour = parse_colour(entry != nullptr ? entry->as_text() : name);
  if (!colour) value.reject("#rrggbb or a colour of palette.toml");
  return *colour;
}

void read_look(const LookValue& from, bool& flag) { flag = from.value.as_flag(); }
void read_look(const LookValue& from, std::string_view& text) { text = from.value.as_text(); }
void read_look(const LookValue& from, Vec2& vector) { read_vector(from, vector); }
void read_look(const LookValue& from, Vec3& vector) { read_vector(from, vector); }

void read_look(const LookValue& from, int& count) {
  count = static_cast<int>(from.value.as_whole(1, largest_look_count));
}

void read_look(const LookValue& from, float& number) {
  number = static_cast<float>(from.value.as_number(-largest_look_number, largest_look_number));
}

void read_look(const LookValue& from, Colour& colour) {
  if (from.value.as_text().starts_with('$')) from.value.reject("a colour of its own");
  Paint paint;
  read_look(from, paint);
  colour = paint({});
}

void read_look(const LookValue& from, PictureName& picture) {
  const std::string looks_folder = folder_of(from.document.path);
  std::string name = folder_of(looks_folder.substr(0, looks_folder.size() - 1)) + from.value.as_text();
  if (!sheet_has(name)) name = from.value.as_text();
  if (!sheet_has(name)) throw Error("there is no picture " + in_quotes(name), from.value.line());
  picture = from.document.pictures.insert(name).first->c_str();
}

void read_fields(const LookValue& from, std::span<const LookField> fields) {
  const std::vector<const Value*> tables = likenesses_of(from);
  std::vector<std::string_view> names;
  for (const LookField& field : fields) names.push_back(field.name);
  for (const Value* table : tables) {
    for (const auto& [key, value] : table->as_map()) {
      if (key == "like" || (key == "shared" && table == &from.document.root) || std::ranges::count(names, key) > 0)
        continue;
      throw Error("unknown name " + in_quotes(key) + "; the names are " + joined(names), value.line());
    }
  }
  for (const LookField& field : fields) {
    const auto table = std::ranges::find_if(tables, [&](const Value* it) { return it->find(field.name) != nullptr; });
    if (table == tables.end()) {
      if (field.required) throw Error(in_quotes(field.name) + " is missing", from.value.line());
      continue;
    }
    try {
      field.read({(*table)->at(field.name), from.document}, field.place);
    } catch (const Error& error) {
      throw Error(std::string(field.name) + ": " + error.cause(), error.line());
    }
  }
}

void read_looks(std::string_view path, std::string_view text, const LookField& whole) {
  static std::deque<LookDocument> documents;
  const std::string palette = folder_of(path) + "palette.toml";
  in_file(path, [&] {
    LookDocument& document = documents.emplace_back(
        LookDocument{std::string(path), content::parse_toml(text),
                     content::find_asset(palette) ? content::toml_asset(palette) : Value::map()});
    whole.read({document.root, document}, whole.place);
  });
}

LookFile::LookFile(std::string_view path, LookField whole) : path_(path), whole_(whole) {
  look_files().push_back(this);
}

void LookFile::load() const {
  read_looks(path_, content::asset(path_), whole_);
  loaded_ = true;
}

void load_looks(std::string_view prefix) {
  for (const LookFile* file : look_files()) {
    if (file->path_.starts_with(prefix)) file->need();
  }
}

}  // namespace clew::render
