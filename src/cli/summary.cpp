#include "cli/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace clew::cli {
namespace {

struct Field {
  std::string name;
  std::vector<double> numbers;
  std::map<std::string, int> words;
};

std::vector<Field> gather(std::span<const sim::Result> results) {
  std::vector<Field> fields;
  for (const sim::Result& result : results) {
    Value all = Value::map({{"outcome", name_of(result.outcome)},
                            {"score", result.tally.score},
                            {"seconds", result.ticks / ticks_per_second}});
    all.merge(result.tally.details);
    if (const auto scores = sim::scores_of(result.tally))
      all.set("first_seat", (*scores)[0]).set("second_seat", (*scores)[1]);
    if (const std::optional<sim::Seat> winner = sim::winner_of(result.tally); all.find("winner") != nullptr)
      all.set("winner", !winner ? "neither" : *winner == 0 ? "first" : "second");
    for (const auto& [name, value] : all.as_map()) {
      auto field = std::ranges::find(fields, name, &Field::name);
      if (field == fields.end()) field = fields.insert(field, {name});
      if (value.kind() == Value::Kind::text) ++field->words[value.as_text()];
      if (value.kind() == Value::Kind::whole) field->numbers.push_back(value.as_number(-HUGE_VAL, HUGE_VAL));
    }
  }
  return fields;
}

}  // namespace

std::string summarise(std::span<const sim::Result> results) {
  std::string shares;
  std::string spreads = fmt::format("{:<14}{:>10}{:>10}{:>12}{:>10}", "", "least", "median", "mean", "most");
  for (auto& [name, numbers, words] : gather(results)) {
    if (!words.empty()) {
      shares += fmt::format("{:<14}", name);
      for (const auto& [word, count] : words) {
        shares += fmt::format("  {} {} ({:.1f}%)", word, count, 100.0 * count / static_cast<double>(results.size()));
      }
      shares += '\n';
    }
    if (!numbers.empty()) {
      std::ranges::sort(numbers);
      const double mean = std::accumulate(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
      spreads += fmt::format("\n{:<14}{:>10.0f}{:>10.0f}{:>12.1f}{:>10.0f}", name, numbers.front(),
                             numbers[numbers.size() / 2], mean, numbers.back());
    }
  }
  return shares + spreads;
}

}  // namespace clew::cli
