// The place where runs are played: it keeps their files, knows who is playing, and is told what happens in them.
#pragma once

#include <optional>
#include <span>

#include "catalog/achievements.hpp"
#include "platform/platform.hpp"
#include "store/runs.hpp"

namespace clew::session {

class Session;

/// A milestone of a race.
struct Split {
  sim::Event milestone;
  /// How much sooner the player passed it; nothing if the ghost never did.
  std::optional<Ticks> lead;
};

/// What one input has led to.
struct Step {
  std::vector<sim::Event> events;
  /// Those that no run had earned before.
  std::vector<const catalog::Achievement*> earned;
  std::vector<Split> splits;
};

class Host {
 public:
  explicit Host(platform::Platform& machine) : platform(machine), files(machine.storage()) {}
  Host(const Host&) = delete;
  virtual ~Host() = default;

  platform::Platform& platform;
  store::Files files;
  store::Runs runs{files};

  virtual std::string player_name() const = 0;
  virtual int32_t hero_look(std::string_view /*game*/) const { return 0; }
  /// Whether the clock is running below full speed.
  virtual bool is_slowed() const = 0;

  virtual void on_step(const Session& session, const Step& step) = 0;
  /// The run has finished, or is being suspended.
  virtual void on_stop(const Session& session) = 0;
};

}  // namespace clew::session
