// How far a person is along the Thread, as their runs tell it: medals, open chapters, and the heroes' looks.
#pragma once

#include <map>

#include "catalog/thread.hpp"
#include "store/runs.hpp"

namespace clew::store {

/// What earns one of a hero's looks: this many of its game's trials with this medal, or a better one.
struct LookPrice {
  sim::Medal medal;
  int32_t trials;
};
constexpr std::array<LookPrice, 3> look_prices{
    {{sim::Medal::bronze, 3}, {sim::Medal::silver, 5}, {sim::Medal::gold, 7}}};

class ThreadProgress {
 public:
  explicit ThreadProgress(const Records& records, std::vector<catalog::ThreadTrial> trials = catalog::thread_trials());

  const std::vector<catalog::ThreadTrial>& trials() const { return trials_; }
  /// The best that any run has earned.
  sim::Medal medal(const std::string& id) const;
  /// How many trials have that medal or a better one, in one game or in all.
  int32_t count(sim::Medal least, std::string_view game = {}) const;

  /// How many more of its trials need a medal before most of them have one.
  int32_t short_of_passing(int32_t chapter) const;
  bool is_open(int32_t chapter) const { return chapter == 1 || short_of_passing(chapter - 1) == 0; }

  /// The first open trial with no medal that comes after `id`, or from the start. Null where there is none.
  const catalog::ThreadTrial* next(std::string_view id = {}) const;

  /// How many of `look_prices` have been paid. They are earned in order.
  int32_t looks_earned(std::string_view game) const;

 private:
  std::vector<catalog::ThreadTrial> trials_;
  std::map<std::string, sim::Medal> medals_;
};

}  // namespace clew::store
