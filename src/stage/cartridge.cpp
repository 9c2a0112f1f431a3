#include "stage/cartridge.hpp"

#include <utility>

#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::stage {
namespace {

/// The game's own values must not lend their line numbers to an error in a player's file.
Value without_lines(const Value& value) {
  if (value.kind() != Value::Kind::map) return Value(value).on_line(0);
  Value map = Value::map();
  for (const auto& [key, inner] : value.as_map()) map.set(key, without_lines(inner));
  return map;
}

/// People put quotes round numbers, and no tuning value is text that looks like one.
Value unquoted(const Value& value) {
  Value plain = value;
  if (value.kind() == Value::Kind::map) {
    for (const auto& [key, inner] : value.as_map()) plain.set(key, unquoted(inner));
  } else if (value.kind() == Value::Kind::list) {
    plain = Value::list();
    for (const Value& item : value.as_list()) plain.push(unquoted(item));
  } else if (value.kind() == Value::Kind::text) {
    if (const std::optional<int64_t> whole = parse_whole(value.as_text())) {
      plain = *whole;
    } else if (const std::optional<double> number = parse_number(value.as_text())) {
      plain = *number;
    }
  }
  return plain.on_line(value.line());
}

void adopt(const Cartridge& game, sim::Setup& setup, sim::Setup changed) {
  game.rules.start(changed);
  changed.custom =
      setup.custom || changed.tuning != setup.tuning || changed.content != setup.content || changed.maze != setup.maze;
  setup = std::move(changed);
}

}  // namespace

sim::Setup standard_setup(const Cartridge& game, Seed seed) {
  sim::Setup setup{.game = std::string(game.rules.id),
                   .revision = game.rules.revision,
                   .seed = seed,
                   .mode = std::string(game.rules.modes.front()),
                   .tuning = without_lines(content::toml_asset(game.asset_path("tuning.toml")))};
  for (const ContentKind& kind : game.content) {
    const std::string path = game.asset_path(std::string(kind.name) + ".xml");
    setup.content.set(kind.name, in_file(path, [&] { return kind.read(content::asset(path)); }));
  }
  return setup;
}

void apply_tuning(const Cartridge& game, sim::Setup& setup, const Value& changes) {
  sim::Setup changed = setup;
  changed.tuning.merge(unquoted(changes));
  adopt(game, setup, std::move(changed));
}

void apply_content(const Cartridge& game, sim::Setup& setup, const ContentKind& kind, std::string_view bytes) {
  sim::Setup changed = setup;
  changed.content.set(kind.name, kind.read(bytes));
  adopt(game, setup, std::move(changed));
}

void apply_maze(const Cartridge& game, sim::Setup& setup, std::vector<std::string> rows) {
  sim::Setup changed = setup;
  changed.maze = std::move(rows);
  adopt(game, setup, std::move(changed));
}

}  // namespace clew::stage
