#include "catalog/setups.hpp"

#include <utility>

#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::catalog {
namespace {

/// A copy of the tree in which each value, from the innermost out, is replaced by what `change` makes of it.
Value transformed(const Value& value, Value (*change)(Value)) {
  Value copy = value;
  if (value.kind() == Value::Kind::map) {
    for (const auto& [key, inner] : value.as_map()) copy.set(key, transformed(inner, change));
  } else if (value.kind() == Value::Kind::list) {
    copy = Value::list().on_line(value.line());
    for (const Value& item : value.as_list()) copy.push(transformed(item, change));
  }
  return change(std::move(copy));
}

/// The game's own values must not lend their line numbers to an error in a player's file.
Value without_line(Value value) {
  value.on_line(0);
  return value;
}

/// People put quotes round numbers, and no tuning value is text that looks like one.
Value unquoted(Value value) {
  if (value.kind() != Value::Kind::text) return value;
  if (const std::optional<int64_t> whole = parse_whole(value.as_text())) return Value(*whole).on_line(value.line());
  if (const std::optional<double> number = parse_number(value.as_text())) return Value(*number).on_line(value.line());
  return value;
}

void adopt(const sim::GameDefinition& game, sim::Setup& setup, sim::Setup changed) {
  game.rules.start(changed);
  changed.custom =
      setup.custom || changed.tuning != setup.tuning || changed.content != setup.content || changed.maze != setup.maze;
  setup = std::move(changed);
}

}  // namespace

sim::Setup standard_setup(const sim::GameDefinition& game, Seed seed) {
  sim::Setup setup{.game = std::string(game.rules.id),
                   .revision = game.rules.revision,
                   .seed = seed,
                   .mode = std::string(game.rules.modes.front()),
                   .tuning = transformed(content::toml_asset(game.asset_path("tuning.toml")), without_line)};
  for (const sim::ContentKind& kind : game.content) {
    const std::string path = game.asset_path(std::string(kind.name) + ".xml");
    setup.content.set(kind.name, in_file(path, [&] { return kind.read(content::asset(path)); }));
  }
  return setup;
}

void apply_tuning(const sim::GameDefinition& game, sim::Setup& setup, const Value& changes) {
  sim::Setup changed = setup;
  changed.tuning.merge(transformed(changes, unquoted));
  adopt(game, setup, std::move(changed));
}

void apply_content(const sim::GameDefinition& game, sim::Setup& setup, const sim::ContentKind& kind,
                   std::string_view bytes) {
  sim::Setup changed = setup;
  changed.content.set(kind.name, kind.read(bytes));
  adopt(game, setup, std::move(changed));
}

void apply_maze(const sim::GameDefinition& game, sim::Setup& setup, std::vector<std::string> rows) {
  sim::Setup changed = setup;
  changed.maze = std::move(rows);
  adopt(game, setup, std::move(changed));
}

}  // namespace clew::catalog
