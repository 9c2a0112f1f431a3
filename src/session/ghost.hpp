// A recorded run that keeps step with the one being played, and says how the two compare.
#pragma once

#include <map>
#include <optional>

#include "sim/replay.hpp"

namespace clew::session {

class Ghost {
 public:
  Ghost(const sim::Rulebook& rules, const sim::Replay& replay);

  void catch_up(Ticks tick);
  /// Null once its run has ended.
  const sim::Game* game() const { return next_ < inputs_.size() ? game_.get() : nullptr; }

  /// When it passed a milestone for the `nth` time, counted from 1; nothing if it never did.
  std::optional<Ticks> passed(std::string_view milestone, int32_t nth) const;

 private:
  sim::InputLog inputs_;
  std::unique_ptr<sim::Game> game_;
  int32_t next_ = 0;
  std::map<std::string_view, std::vector<Ticks>> milestones_;
};

}  // namespace clew::session
