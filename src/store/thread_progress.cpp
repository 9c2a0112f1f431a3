#include "store/thread_progress.hpp"

#include <algorithm>

namespace clew::store {

ThreadProgress::ThreadProgress(const Records& records, std::vector<catalog::ThreadTrial> trials)
    : trials_(std::move(trials)) {
  for (const auto& [id, record] : records) {
    const std::string& trial = record.notes.trial;
    if (!trial.empty()) medals_[trial] = std::max(medal(trial), catalog::trial_medal(record.result.tally));
  }
}

sim::Medal ThreadProgress::medal(const std::string& id) const {
  const auto found = medals_.find(id);
  return found != medals_.end() ? found->second : sim::Medal::none;
}

int32_t ThreadProgress::count(sim::Medal least, std::string_view game) const {
  return static_cast<int32_t>(std::ranges::count_if(trials_, [&](const catalog::ThreadTrial& it) {
    return (game.empty() || it.game == game) && medal(it.id) >= least;
  }));
}

int32_t ThreadProgress::short_of_passing(int32_t chapter) const {
  int32_t all = 0;
  int32_t earned = 0;
  for (const catalog::ThreadTrial& trial : trials_) {
    if (trial.chapter != chapter) continue;
    ++all;
    if (medal(trial.id) != sim::Medal::none) ++earned;
  }
  return std::max(all / 2 + 1 - earned, 0);
}

const catalog::ThreadTrial* ThreadProgress::next(std::string_view id) const {
  const auto last = std::ranges::find(trials_, id, &catalog::ThreadTrial::id);
  const auto found = std::find_if(
      last == trials_.end() ? trials_.begin() : last + 1, trials_.end(),
      [&](const catalog::ThreadTrial& it) { return medal(it.id) == sim::Medal::none && is_open(it.chapter); });
  return found != trials_.end() ? &*found : nullptr;
}

int32_t ThreadProgress::looks_earned(std::string_view game) const {
  const auto is_paid = [&](const LookPrice& price) { return count(price.medal, game) >= price.trials; };
  return static_cast<int32_t>(std::ranges::find_if_not(look_prices, is_paid) - look_prices.begin());
}

}  // namespace clew::store
