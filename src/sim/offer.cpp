#include "sim/offer.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace clew::sim {

Offered Offer::open(OptionIds ids, std::vector<int32_t> weights, Random& random) {
  Offered event;
  options.clear();
  const auto is_left = [](int32_t weight) { return weight > 0; };
  while (options.size() < options_in_an_offer && std::ranges::any_of(weights, is_left)) {
    const auto option = static_cast<int32_t>(random.weighted(weights));
    weights[option] = 0;
    options.push_back(option);
    event.options.emplace_back(ids[option]);
  }
  return event;
}

std::optional<int32_t> Offer::take(const Input& input) {
  if (input.choice < 0 || input.choice >= std::ssize(options)) return std::nullopt;
  const int32_t option = options[input.choice];
  options.clear();
  return option;
}

std::vector<std::string_view> Offer::ids_in(OptionIds ids) const {
  std::vector<std::string_view> offered;
  offered.reserve(options.size());
  for (const int32_t option : options) offered.push_back(ids[option]);
  return offered;
}

Value Offer::report(OptionIds ids) const {
  Value choices = Value::list();
  for (const int32_t option : options) choices.push(Value::map({{"act", "pick"}, {"option", ids[option]}}));
  return choices;
}

void Offer::validate(OptionIds ids) const {
  const auto is_sound = [&](int32_t option) {
    return option >= 0 && option < std::ssize(ids) && std::ranges::count(options, option) == 1;
  };
  require(options.size() <= options_in_an_offer && std::ranges::all_of(options, is_sound), "the offer is out of range");
}

}  // namespace clew::sim
