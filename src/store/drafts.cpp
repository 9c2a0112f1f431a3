#include "store/drafts.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "store/record.hpp"

namespace clew::store {
namespace {

constexpr size_t largest_draft = size_t{1} << 20;

}  // namespace

std::vector<std::string> Drafts::ids() const { return ids_in("drafts", files_.list("drafts")); }

std::optional<std::vector<std::string>> Drafts::read(const std::string& id) const {
  std::vector<std::string> rows;
  const bool loaded = files_.load(key_in("drafts", id), [&](std::string_view bytes) {
    require(bytes.size() <= largest_draft, "larger than the limit of 1 MB");
    for (const std::string_view row : split(sim::unseal(draft_format, bytes), '\n')) rows.emplace_back(row);
    const auto fits = [&](const std::string& row) { return !row.empty() && row.size() == rows.front().size(); };
    require(std::ranges::all_of(rows, fits), "its rows are empty or differ in length");
  });
  return loaded ? std::optional(rows) : std::nullopt;
}

bool Drafts::claim(const std::string& id) {
  lock_.reset();
  lock_ = files_.storage().lock(key_in("drafts", id));
  return lock_ != nullptr;
}

void Drafts::write(const std::string& id, const std::vector<std::string>& rows) const {
  files_.save(key_in("drafts", id), sim::seal(draft_format, joined(rows, "\n")));
}

void Drafts::remove(const std::string& id) const { files_.remove(key_in("drafts", id)); }

}  // namespace clew::store
