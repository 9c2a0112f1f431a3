#include "catalog/setups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "catalog/revised_assets.hpp"
#include "catalog/twists.hpp"
#include "content/assets.hpp"
#include "content/toml.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "sim/replay.hpp"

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
  sim::require_recordable(changed);
  changed.custom =
      setup.custom || changed.tuning != setup.tuning || changed.content != setup.content || changed.maze != setup.maze;
  setup = std::move(changed);
}

/// A mode's folder may have tuning that is laid over the game's, and content that stands in place of the game's.
std::optional<std::string> path_in_mode(const sim::GameDefinition& game, const sim::Setup& setup,
                                        std::string_view file) {
  std::string path = path_in_revision(game, setup.revision, (setup.mode + "/").append(file));
  return content::find_asset(path) ? std::optional(std::move(path)) : std::nullopt;
}

/// The mode's own tuning goes over that of the modes that its `over` lists, in their order.
void lay_mode_tuning(const sim::GameDefinition& game, sim::Setup& setup) {
  const std::optional<std::string> path = path_in_mode(game, setup, "tuning.toml");
  if (!path) return;
  const Value file = content::toml_asset(*path);
  Value own = Value::map();
  for (const auto& [key, value] : file.as_map()) {
    if (key != "over") {
      own.set(key, value);
      continue;
    }
    for (const Value& mode : value.as_list())
      setup.tuning.merge(content::toml_asset(path_in_revision(game, setup.revision, mode.as_text() + "/tuning.toml")));
  }
  setup.tuning.merge(own);
}

void apply_twists(const sim::GameDefinition& game, const Variant& variant, sim::Setup& setup) {
  std::vector<std::string> known;
  for (const Twist& assist : twists_of(game, setup.revision, setup.mode, TwistKind::assist)) {
    known.push_back(assist.id);
    if (std::ranges::count(variant.twists, assist.id) == 0) continue;
    assist.apply_to(setup.tuning);
    setup.twists.push_back(assist.id);
  }
  for (const std::string& id : variant.twists) {
    if (std::ranges::count(known, id) > 0) continue;
    throw Error::unknown(
        fmt::format("there is no twist {}; the twists are: {}", in_quotes(id), known.empty() ? "none" : joined(known)));
  }
  const std::vector<Twist> knots = twists_of(game, setup.revision, setup.mode, TwistKind::knot);
  if (variant.knot < 0 || variant.knot > std::ssize(knots)) {
    throw Error::unknown(
        fmt::format("there is no knot {}; the mode {} has {}", variant.knot, setup.mode, knots.size()));
  }
  for (; setup.knot < variant.knot; ++setup.knot) knots[setup.knot].apply_to(setup.tuning);
}

}  // namespace

sim::Setup standard_setup(const sim::GameDefinition& game, Seed seed, const Variant& variant) {
  const int32_t revision = variant.revision == 0 ? game.rules.latest() : variant.revision;
  sim::Setup setup{
      .game = std::string(game.rules.id),
      .revision = revision,
      .seed = seed,
      .mode = variant.mode.empty() ? std::string(game.rules.revision(revision).modes.front()) : variant.mode};
  game.rules.require_mode(revision, setup.mode);
  setup.tuning = content::toml_asset(path_in_revision(game, revision, "tuning.toml"));
  lay_mode_tuning(game, setup);
  if (!variant.twists.empty() || variant.knot != 0) apply_twists(game, variant, setup);
  setup.tuning = transformed(setup.tuning, without_line);
  for (const sim::ContentKind& kind : game.content) {
    const std::string file = std::string(kind.name) + ".xml";
    const std::string path = path_in_mode(game, setup, file).value_or(path_in_revision(game, revision, file));
    setup.content.set(kind.name, in_file(path, [&] { return kind.read(content::asset(path)); }));
  }
  return setup;
}

bool is_standard(const sim::GameDefinition& game, const sim::Setup& setup) {
  try {
    const sim::Setup own = standard_setup(game, setup.seed, {setup.mode, setup.twists, setup.knot, setup.revision});
    return setup.maze.empty() && !setup.trial && setup.twists == own.twists && setup.tuning == own.tuning &&
           setup.content == own.content;
  } catch (const Error& error) {
    if (!error.is_of_unknown()) throw;
    return false;
  }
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
