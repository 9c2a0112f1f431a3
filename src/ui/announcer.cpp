#include "ui/announcer.hpp"

namespace clew::ui {
namespace {

constexpr float line_settles_after = 0.25F;
/// For a line of which only the figures are new: longer than a clock's second.
constexpr float figure_settles_after = 1.5F;
/// The rest of a long page is left for the player to read.
constexpr size_t most_lines_told = 20;

std::string without_digits(std::string_view line) {
  std::string pattern(line);
  std::erase_if(pattern, [](char letter) { return letter >= '0' && letter <= '9'; });
  return pattern;
}

}  // namespace

std::vector<std::string> Announcer::news_in(std::span<const std::string_view> lines, float dt) {
  decltype(shown_) still_shown;
  std::vector<std::string> news;
  for (const std::string_view line : lines) {
    const auto before = shown_.find(line);
    if (before == shown_.end()) {
      still_shown.emplace(line, Shown{});
      continue;
    }
    Shown& shown = still_shown.insert(shown_.extract(before)).position->second;
    shown.seconds += dt;
    if (shown.told || shown.seconds < line_settles_after) continue;
    shown.told = shown.seconds >= figure_settles_after || !patterns_told_.contains(without_digits(line));
    if (shown.told && news.size() < most_lines_told) news.emplace_back(line);
  }
  shown_ = std::move(still_shown);
  for (const std::string& line : news) patterns_told_.insert(without_digits(line));
  return news;
}

void Announcer::restart() {
  shown_.clear();
  patterns_told_.clear();
}

}  // namespace clew::ui
