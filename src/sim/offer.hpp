// A pick of one in three, for any game's rules. The options are places in a list of ids that the game keeps.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/value.hpp"
#include "sim/input.hpp"

namespace clew::sim {

constexpr size_t options_in_an_offer = 3;

using OptionIds = std::span<const std::string_view>;

struct Offered {
  static constexpr std::string_view name = "offered";
  std::vector<std::string> options;
  CLEW_FIELDS(options)
};

struct Picked {
  static constexpr std::string_view name = "picked";
  std::string option;
  CLEW_FIELDS(option)
};

/// Part of a game's state. While it is open the game waits, and `Input::choice` picks.
struct Offer {
  std::vector<int32_t> options;
  CLEW_FIELDS(options)

  bool is_open() const { return !options.empty(); }

  /// Draws three different options, or as many as there are. `weights` has one for each id: 0 for any that is ruled
  /// out.
  Offered open(OptionIds ids, std::vector<int32_t> weights, Random& random);
  /// The option that `input` picks, which closes the offer.
  std::optional<int32_t> take(const Input& input);

  /// For a bot: the place of the first option that is worth the most.
  int32_t best_place(const auto& worth_of_option) const {
    return static_cast<int32_t>(std::ranges::max_element(options, {}, worth_of_option) - options.begin());
  }

  /// For the rules' `offered`.
  std::vector<std::string_view> ids_in(OptionIds ids) const;
  /// The `choices` of the state that programs read.
  Value report(OptionIds ids) const;
  /// Throws an Error for a loaded one that `open` could not have made.
  void validate(OptionIds ids) const;
};

}  // namespace clew::sim
