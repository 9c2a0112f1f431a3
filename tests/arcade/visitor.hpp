// Someone at the arcade, with no window: presses keys, lets time pass, and reads the trace.
#pragma once

#include "arcade/screens/screens.hpp"
#include "arcade/shell/app.hpp"
#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "platform/headless/headless.hpp"
#include "render/canvas/text_watch.hpp"

namespace clew::test {

using platform::Control;

class Visitor {
 public:
  explicit Visitor(platform::Storage* storage = nullptr) : platform({160, 90}, storage) {
    arcade::Settings settings = arcade().settings();
    settings.quality = render::Quality::low;
    arcade().change_settings(settings);
  }

  arcade::Arcade& arcade() { return app.arcade(); }
  std::string_view screen() const { return app.screen_name(); }

  void pass(float seconds, float frames_a_second = 10) {
    for (auto frames = std::lround(seconds * frames_a_second); frames > 0; --frames) {
      platform.pass(1.0 / frames_a_second);
      app.frame();
    }
  }

  void press(std::initializer_list<Control> controls) {
    for (const Control control : controls) {
      platform.tap(control);
      pass(0.2F);
    }
  }

  /// At shares of the screen's width and height.
  void touch(platform::Touched::Phase phase, Vec2 at, int64_t finger = 0) {
    platform.send(platform::Touched{finger, phase, at.x * platform.size().width, at.y * platform.size().height});
    pass(0.1F);
  }
  void tap(Vec2 at, int64_t finger = 0) {
    touch(platform::Touched::Phase::down, at, finger);
    touch(platform::Touched::Phase::up, at, finger);
  }
  void click(Vec2 at) {
    platform.send(platform::PointerMoved{at.x * platform.size().width, at.y * platform.size().height, 1, 1});
    press({Control::mouse_left});
  }

  std::shared_ptr<arcade::Session> play(const arcade::RunPlan& plan) {
    std::shared_ptr<arcade::Session> session = arcade::Session::start(arcade(), plan);
    open_play(arcade(), session, arcade::Opening::play);
    pass(0.1F);
    return session;
  }
  std::shared_ptr<arcade::Session> play(std::string_view game, Seed seed = 7) {
    return play({catalog::standard_setup(catalog::game_named(game), seed)});
  }

  /// Each text of the next frame, and its place in shares of the screen.
  std::map<std::string, Vec2> read_screen() {
    std::map<std::string, Vec2> texts;
    render::text_watch.on_drawn = [&](const render::DrawnText& drawn) {
      texts.insert_or_assign(std::string(drawn.text),
                             drawn.place.centre() / Vec2(platform.size().width, platform.size().height));
    };
    pass(0.1F);
    render::text_watch = {};
    return texts;
  }

  std::vector<Value> traced(const char* type) const {
    std::vector<Value> lines = trace;
    std::erase_if(lines, [&](const Value& line) { return line.at("type") != Value(type); });
    return lines;
  }

  std::vector<Value> trace;
  platform::Headless platform;
  arcade::App app{platform, {.trace = [this](const Value& line) { trace.push_back(line); }}};
};

}  // namespace clew::test
