#include "store/drafts.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "store/record.hpp"

namespace clew::store {
namespace {

constexpr size_t largest_draft = size_t{1} << 20;

}  // namespace

std::vector<std::string> Drafts::ids() const { return ids_in("drafts", files_.list("drafts")); }

std::optional<Draft> Drafts::read(const std::string& id) const {
  Draft draft;
  std::vector<std::string>& rows = draft.rows;
  const bool loaded = files_.load(key_in("drafts", id), [&](std::string_view bytes) {
    require(bytes.size() <= largest_draft, "larger than the limit of 1 MB");
    const auto [version, body] = sim::unseal_any_version(trial_draft_format, bytes);
    if (version == trial_draft_format.version) {
      rows = draft.trial.emplace(catalog::read_trial_draft(body)).maze;
    } else {
      for (const std::string_view row : split(body, '\n')) rows.emplace_back(row);
    }
    const auto fits = [&](const std::string& row) { return !row.empty() && row.size() == rows.front().size(); };
    require(!rows.empty() && std::ranges::all_of(rows, fits), "its rows are empty or differ in length");
  });
  return loaded ? std::optional(draft) : std::nullopt;
}

bool Drafts::claim(const std::string& id) {
  lock_.reset();
  lock_ = files_.storage().lock(key_in("drafts", id));
  return lock_ != nullptr;
}

void Drafts::write(const std::string& id, const Draft& draft) const {
  files_.save(key_in("drafts", id), draft.trial ? sim::seal(trial_draft_format, write_trial(*draft.trial))
                                                : sim::seal(draft_format, joined(draft.rows, "\n")));
}

void Drafts::remove(const std::string& id) const { files_.remove(key_in("drafts", id)); }

}  // namespace clew::store
