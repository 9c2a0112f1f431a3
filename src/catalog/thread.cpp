#include "catalog/thread.hpp"

#include <algorithm>

#include "catalog/game_list.hpp"
#include "content/assets.hpp"
#include "core/text.hpp"

namespace clew::catalog {

TrialFile ThreadTrial::read() const {
  return in_file(path, [&] { return read_trial(content::asset(path)); });
}

std::vector<ThreadTrial> thread_trials() {
  std::vector<ThreadTrial> all;
  for (const sim::GameDefinition* game : games()) {
    const std::string folder = game->asset_path("trials/");
    for (const std::string& path : content::list_assets(folder, trial_ending)) {
      const std::string name = path.substr(folder.size(), path.size() - folder.size() - trial_ending.size());
      const size_t dash = name.find('-');
      const std::optional<int64_t> number = parse_whole(name.substr(0, dash));
      if (!number || dash == std::string::npos) throw Error("its name must be as in 1-first-steps.trial", 0, path);
      const auto night = static_cast<int32_t>(*number);
      all.push_back({name.substr(dash + 1), std::string(game->rules.id), night, night / 2 + 1, path});
    }
  }
  std::ranges::stable_sort(all, {}, &ThreadTrial::night);
  return all;
}

std::optional<ThreadTrial> find_thread_trial(std::string_view id) {
  const std::vector<ThreadTrial> all = thread_trials();
  const auto found = std::ranges::find(all, lower_case(trimmed(id)), &ThreadTrial::id);
  return found != all.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace clew::catalog
