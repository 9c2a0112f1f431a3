#include "catalog/twists.hpp"

#include <algorithm>
#include <cmath>

#include "catalog/listing.hpp"
#include "catalog/revised_assets.hpp"

namespace clew::catalog {
namespace {

using Operation = double (*)(double number, double operand);

/// A whole number stays whole, and one operand serves a whole list.
Value operated_on(const Value& tuning, const Value& operands, Operation operation) {
  if (tuning.kind() == Value::Kind::list) {
    Value list = Value::list();
    for (const Value& item : tuning.as_list()) list.push(operated_on(item, operands, operation));
    return list;
  }
  if (operands.kind() == Value::Kind::map) {
    Value table = tuning;
    for (const auto& [key, operand] : operands.as_map())
      table.set(key, operated_on(tuning.at(key), operand, operation));
    return table;
  }
  constexpr double largest = 1e9;
  const double result = operation(tuning.as_number(-largest, largest), operands.as_number(-largest, largest));
  constexpr int64_t thousandths = 1000;
  return tuning.kind() == Value::Kind::whole ? Value(std::round(result))
                                             : Value::ratio(std::llround(result * thousandths), thousandths);
}

}  // namespace

void Twist::apply_to(Value& tuning) const {
  tuning.merge(set);
  tuning = operated_on(tuning, add, [](double number, double amount) { return number + amount; });
  tuning = operated_on(tuning, percent, [](double number, double share) { return number * share / 100; });
}

std::vector<Twist> twists_of(const sim::GameDefinition& game, int32_t revision, std::string_view mode,
                             std::optional<TwistKind> kind) {
  std::vector<Twist> twists = read_listing<Twist>(path_in_revision(game, revision, "twists.toml"));
  if (mode == sim::race_mode) mode = game.rules.revision(revision).modes.front();
  std::erase_if(twists, [&](const Twist& it) {
    return (kind && it.kind != kind) || (!it.modes.empty() && std::ranges::count(it.modes, mode) == 0);
  });
  return twists;
}

}  // namespace clew::catalog
