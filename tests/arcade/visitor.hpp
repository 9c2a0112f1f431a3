// Someone at the arcade, with no window: presses keys, lets time pass, and reads the trace.
#pragma once

#include "arcade/app.hpp"
#include "arcade/game_list.hpp"
#include "arcade/screens.hpp"
#include "platform/headless/headless.hpp"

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

  std::shared_ptr<arcade::Sitting> play(const arcade::Order& order) {
    std::shared_ptr<arcade::Sitting> sitting = arcade::Sitting::start(arcade(), order);
    open_play(arcade(), sitting, arcade::Opening::play);
    pass(0.1F);
    return sitting;
  }
  std::shared_ptr<arcade::Sitting> play(std::string_view game, Seed seed = 7) {
    return play({stage::standard_setup(arcade::game_named(game), seed)});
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
