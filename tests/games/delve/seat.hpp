// A person's seat at Blind Corners: the real view, fed with made-up keys and clicks.
#pragma once

#include "games/delve/table.hpp"
#include "games/delve/view/view.hpp"
#include "sim/game_of.hpp"
#include "support/events.hpp"
#include "support/offscreen.hpp"

namespace clew::delve {

class Seat {
 public:
  /// Starts from the table's state. It is drawn small, since only the layout matters.
  explicit Seat(const Table& table, Pixels size = {256, 144}, const stage::TipMemory& tips = {})
      : offscreen(size), game_(rulebook().start((table.state.quest ? relics_setup : setup_of)(table.config.seed))) {
    game_->restore(game_->snapshot().set("state", encode(table.state)));
    offscreen.frontend.dress_for(stage::load_profile(definition()));
    offscreen.frontend.tips = tips;
    runner.emplace(offscreen.frontend.stage(), definition(), make_view, *game_);
    runner->moment.live = true;
    scenes_seen_ = runner->view().scenes_shown() + runner->cards().offers_shown();
    wait(0.1F);
  }

  const State& state() const { return sim::Playing<Rules>::of(*game_).state(); }
  const sim::Game& game() const { return *game_; }
  Rect screen() const {
    const Vec2 size = Vec2(offscreen.size) / render::pixels_per_unit(offscreen.size);
    return {0, 0, size.x, size.y};
  }

  void frame(const std::vector<platform::Event>& input = {}) {
    offscreen.frontend.devices.update(input, frame_seconds);
    runner->advance(frame_seconds, [&] {
      if (game_->over()) return false;
      game_->step(sim::Input{.choice = runner->take_choice()});
      for (const Event& event : sim::Playing<Rules>::of(*game_).happened()) events.push_back(event);
      return true;
    });
    // As the play screen does.
    const int32_t scenes = runner->view().scenes_shown() + runner->cards().offers_shown();
    if (std::exchange(scenes_seen_, scenes) != scenes) offscreen.frontend.ui.guard(ui::Change::surprise);
    offscreen.frontend.graphics.draw_screen(offscreen.size, [&] {
      offscreen.frontend.ui.begin_frame(frame_seconds);
      runner->draw();
    });
  }

  void wait(float seconds) {
    frame();
    runner->linger(seconds / 2);
    frame();
    runner->linger(seconds / 2);
    offscreen.frontend.devices.update({}, seconds);
    frame();
  }

  void press(std::initializer_list<ui::Control> controls) {
    for (const ui::Control control : controls) {
      frame({platform::Moved{control, 1}});
      frame({platform::Moved{control, 0}});
    }
  }

  /// In units.
  void point(Vec2 at) {
    at *= render::pixels_per_unit(offscreen.size);
    frame({platform::PointerMoved{at.x, at.y, 1, 1}});
  }

  void click(Vec2 at) {
    point(at);
    press({ui::Control::mouse_left});
    frame();
  }

  void tap(Vec2 at) {
    at *= render::pixels_per_unit(offscreen.size);
    frame({platform::Touched{1, platform::Touched::Phase::down, at.x, at.y}});
    frame({platform::Touched{1, platform::Touched::Phase::up, at.x, at.y}});
    frame();
  }

  template <class T>
  std::vector<T> all() const {
    return clew::test::events_of<T>(events);
  }

  test::Offscreen offscreen;
  Events events;

 private:
  static constexpr float frame_seconds = 1.F / 30;
  std::unique_ptr<sim::Game> game_;
  int32_t scenes_seen_ = 0;

 public:
  std::optional<stage::ViewRunner> runner;
};

}  // namespace clew::delve
