#include "ui/transcript.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"

namespace clew::ui {

Transcript::Passage::Passage(Transcript* transcript, std::string text, Role role)
    : transcript_(transcript != nullptr && !transcript->passage_ ? transcript : nullptr) {
  if (transcript_ != nullptr) transcript_->passage_ = {role, std::move(text)};
}

Transcript::Passage::~Passage() {
  if (transcript_ != nullptr) transcript_->passage_.reset();
}

void Transcript::begin() {
  cover();
  hears_lines_ = false;
  render::text_watch.on_drawn = [this](const render::DrawnText& drawn) { hear(drawn); };
}

void Transcript::cover() {
  entries_.clear();
  control_.reset();
  briefing_.reset();
  hears_lines_ = true;
}

void Transcript::open_control(const render::Canvas& canvas, uint64_t id, Rect rect) {
  // A page is laid out twice in its first frame.
  std::erase_if(entries_, [&](const Entry& entry) { return entry.item.id == id; });
  control_ = {entries_.size(), canvas.clip_in_pixels()};
  entries_.push_back({.item = {{}, id}, .place = canvas.to_pixels(rect)});
}

void Transcript::add_hotspot(const render::Canvas& canvas, uint64_t id, Rect rect) {
  open_control(canvas, id, rect);
  entries_.back().item.is_hotspot = true;
}

void Transcript::add_control(const render::Canvas& canvas, std::string_view id, Rect rect, Description description) {
  open_control(canvas, Hasher().add("control").add(id).value(), rect);
  describe(std::move(description));
}

void Transcript::describe(Description description) {
  if (!control_) return;
  static_cast<Description&>(entries_[control_->index].item) = std::move(description);
  control_->described = true;
}

void Transcript::write(std::string text, Role role) {
  if (!text.empty()) entries_.push_back({.item = {{role, std::move(text)}}});
}

bool Transcript::lies_in_control(const render::DrawnText& drawn) const {
  const Vec2 middle = drawn.place.centre();
  // What has scrolled out of sight may lie under a button of the page's foot.
  return control_ && entries_[control_->index].place.contains(middle) &&
         (drawn.clip.contains(middle) || drawn.clip.size() == control_->clip.size());
}

void Transcript::hear(const render::DrawnText& drawn) {
  if (!passage_ && !hears_lines_) return;
  const std::string text(passage_ ? std::exchange(passage_->name, {}) : std::string(trimmed(drawn.text)));
  if (text.empty()) return;
  if (control_ && lies_in_control(drawn)) {
    std::string& name = entries_[control_->index].item.name;
    if (!control_->described) name = listed({name, text});
    return;
  }
  if (passage_) return entries_.push_back({{{passage_->role, text}}, Source::passage, drawn.place});
  Entry* const last = entries_.empty() || entries_.back().source != Source::line ? nullptr : &entries_.back();
  if (last == nullptr || std::abs(last->place.centre().y - drawn.place.centre().y) > drawn.place.h / 2)
    return entries_.push_back({{{Role::text, text}}, Source::line, drawn.place});
  // A row of a table is read as one line, from the left. The same words in the same place are a shadow.
  std::string& row = last->item.name;
  if (row == text && last->place.overlaps(drawn.place)) return;
  row = drawn.place.x < last->place.x ? text + " " + row : row + " " + text;
  last->place.x = std::min(last->place.x, drawn.place.x);
}

void Transcript::put_heading_first() {
  auto heading = std::ranges::find_if(entries_, [](const Entry& entry) { return entry.item.role == Role::heading; });
  if (heading == entries_.end()) heading = std::ranges::find(entries_, Source::line, &Entry::source);
  if (heading == entries_.end()) return;
  heading->item.role = Role::heading;
  std::rotate(entries_.begin(), heading, heading + 1);
}

void Transcript::end(const Ui& ui) {
  render::text_watch.on_drawn = nullptr;
  control_.reset();
  put_heading_first();
  focus_ = ui.focus_token();

  if (briefing_ && briefed_ != briefing_->first) say(briefing_->second);
  briefed_ = briefing_ ? std::optional(briefing_->first) : std::nullopt;
  // In a game of real time, keys go down all the while.
  if ((hears_lines_ || briefing_) && !ui.devices().presses().empty()) announcer_.expect_answer();
  std::vector<std::string_view> lines;
  for (const Entry& entry : entries_) {
    if (entry.source != Source::unseen) lines.push_back(entry.item.name);
    if (entry.item.role == Role::field && !entry.item.value.empty()) lines.push_back(entry.item.value);
  }
  for (std::string& line : announcer_.news_in(lines, ui.dt())) say(std::move(line));

  items_.clear();
  for (Entry& entry : entries_) {
    Item& item = items_.emplace_back(std::move(entry.item));
    // Text keeps no place, so that words which only move change nothing.
    if (item.id == 0) continue;
    item.corner = Pixels(entry.place.at(0, 0));
    item.size = Pixels(entry.place.size());
    if (item.role == Role::field) item.name = items_.front().name;
  }
}

std::string listed(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text.append(text.empty() || part.empty() ? "" : ", ").append(part);
  return text;
}

}  // namespace clew::ui
