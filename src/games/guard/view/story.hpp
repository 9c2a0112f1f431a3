// What comes between the days: a moment to take in the outcome, the day's sums, and the cutscenes.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "games/guard/view/look.hpp"
#include "stage/cutscene/cutscene_player.hpp"

namespace clew::guard {

stage::Cutscenes load_story();
/// The scenes that belong to this moment of a run: its dawn, its dusk or its loss. None in the course of a day.
std::vector<std::string> scenes_for(const Config& config, const State& state);

class Story {
 public:
  explicit Story(stage::Stage& stage);

  /// Its sheet takes several frames to decode, and a resumed run would first ask for it in the middle of play.
  void load_art() const;

  /// Replaces whatever was still to be told.
  void tell(const Config& config, const State& state);
  void stop();
  void skip();

  bool telling() const { return beat_ != Beat::none; }
  bool covers_screen() const { return beat_ == Beat::scene; }
  bool shows_ledger() const { return beat_ == Beat::ledger; }

  void animate(float dt);
  void draw(const State& state, bool live) const;

 private:
  enum class Beat : uint8_t { none, linger, ledger, scene };

  void go_on();

  stage::Stage& stage_;
  stage::Cutscenes scenes_;
  std::deque<std::string> waiting_;
  std::optional<stage::CutscenePlayer> player_;
  Beat beat_ = Beat::none;
  bool won_ = false;
  float age_ = 0;
};

}  // namespace clew::guard
