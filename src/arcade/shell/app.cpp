#include "arcade/shell/app.hpp"

#include "arcade/screens/screens.hpp"
#include "audio/block.hpp"
#include "content/assets.hpp"
#include "store/saves.hpp"
#include "ui/transcript.hpp"

namespace clew::arcade {
namespace {

/// After a stall, time beyond this is dropped.
constexpr float longest_frame = 0.1F;
constexpr float screen_fade_seconds = 0.18F;
constexpr float screen_rises_by = 18;
constexpr float scene_fade_seconds = 0.3F;
constexpr float settles_after = 2.5F;
constexpr float seconds_between_retries = 5;
constexpr size_t runs_read_at_start = 100;
constexpr size_t runs_read_a_frame = 8;

}  // namespace

App::App(platform::Platform& platform, Hooks hooks)
    : arcade_(platform, std::move(hooks)), last_frame_(platform.seconds()) {
  audio::Mixer& mixer = arcade_.frontend.mixer;
  if (!platform.play_sound(audio::sample_rate, [&mixer](std::span<float> samples) { mixer.render(samples); })) {
    platform.log(arcade_.text("notice.no_sound"));
  }
  const render::Image icon = render::decode_png(content::asset("window_icon.png"));
  platform.set_icon({icon.size.x, icon.size.y}, icon.texels.data());
  arcade_.runs.catch_up(runs_read_at_start);
  open_front(arcade_);
  make_moves();
}

// NOLINTNEXTLINE(bugprone-exception-escape): a write that fails becomes a notice, so only a bug can throw.
App::~App() {
  arcade_.platform.play_sound(audio::sample_rate, {});
  arcade_.take_moves();
  while (!stack_.empty()) stack_.pop_back();
  arcade_.files.retry();
  arcade_.platform.storage().flush();
  for (const store::Notice& notice : arcade_.files.take_notices()) report(arcade_, notice);
}

bool App::pressed_own(ui::Control key) const {
  // Settings that were stored before these keys were reserved may give one to the game.
  const auto has_key = [&](const std::vector<ui::Control>& controls) { return std::ranges::count(controls, key) > 0; };
  return arcade_.frontend.devices.pressed(key) &&
         !(stack_.back().screen->is_in_play() && std::ranges::any_of(arcade_.frontend.bindings, has_key));
}

void App::take_events(float dt) {
  const std::vector<platform::Event> events = arcade_.platform.poll();
  ui::Devices& devices = arcade_.frontend.devices;
  devices.update(events, dt);
  for (stage::Player& player : arcade_.frontend.players) player.devices.update(events, dt);
  if (std::exchange(was_guarded_, devices.is_guarded()) && !was_guarded_)
    arcade_.trace(Value::map({{"type", "settled"}}));
  arcade_.interrupted = false;
  for (const platform::Event& event : events) {
    since_input_ = 0;
    if (const auto* focus = std::get_if<platform::FocusChanged>(&event)) {
      has_focus_ = focus->has_focus;
      arcade_.interrupted |= !has_focus_;
      if (has_focus_) arcade_.runs.look_again();
    }
    if (const auto* file = std::get_if<platform::FileDropped>(&event)) open_file(arcade_, *file);
    if (std::holds_alternative<platform::Copied>(event)) arcade_.announce_copy();
    arcade_.interrupted |= std::holds_alternative<platform::PadLost>(event);
    arcade_.quitting |= std::holds_alternative<platform::CloseAsked>(event);
  }
  if (!devices.presses().empty()) has_focus_ = true;
  if (pressed_own(ui::Control::f3)) frame_times_.toggle();
  if (pressed_own(ui::Control::f11)) {
    Settings settings = arcade_.settings();
    settings.full_screen = !settings.full_screen;
    arcade_.change_settings(settings);
  }
}

void App::make_moves() {
  std::vector<Arcade::Move> moves = arcade_.take_moves();
  if (moves.empty()) return;
  if (!stack_.empty()) stack_.back().focus = arcade_.ui.focus_token();
  for (Arcade::Move& move : moves) {
    for (; move.down > 0 && stack_.size() > 1; --move.down) {
      if (move.down > 1 && stack_.back().screen.get() == arcade_.home) break;
      if (stack_.back().screen.get() == scene_) scene_ = nullptr;
      stack_.pop_back();
    }
    if (move.screen) stack_.push_back({std::move(move.screen)});
  }
  SceneScreen* scene = nullptr;
  for (const Place& place : stack_) {
    if (auto* found = dynamic_cast<SceneScreen*>(place.screen.get())) scene = found;
  }
  if (scene != scene_) {
    if (scene_ != nullptr) scene_->hide();
    arcade_.frontend.mixer.reset();
    scene_ = scene;
    scene_age_ = 0;
  }
  arcade_.frontend.devices.listen_to({});
  arcade_.ui.reset(stack_.back().focus);
  if (arcade_.hooks.transcript != nullptr) arcade_.hooks.transcript->restart();
  screen_age_ = since_input_ = 0;
  arcade_.ui.guard(ui::Change::menu);
  // Another window may have stored a run.
  if (!stack_.back().screen->is_in_play()) arcade_.runs.look_again();
  stack_.back().screen->enter();
  was_guarded_ = true;
  arcade_.trace(Value::map({{"type", "screen"}, {"screen", screen_name()}}));
}

void App::tend_storage(float dt) {
  arcade_.platform.storage().poll();
  auditing_ = !stack_.back().screen->is_in_play() && arcade_.runs.audit(runs_read_a_frame);
  since_retry_ += dt;
  if (since_retry_ > seconds_between_retries) {
    since_retry_ = 0;
    arcade_.files.retry();
  }
  for (const store::Notice& notice : arcade_.files.take_notices()) report(arcade_, notice);
}

void App::draw(Pixels size) {
  render::Canvas& canvas = arcade_.ui.canvas();
  Screen& top = *stack_.back().screen;
  ui::Transcript* const transcript = arcade_.hooks.transcript;
  arcade_.frontend.graphics.draw_screen(size, [&] {
    if (transcript != nullptr) transcript->begin();
    arcade_.ui.enabled = &top == scene_;
    arcade_.ui.transcript = &top == scene_ ? transcript : nullptr;
    scene_->draw_scene(&top == scene_);
    if (scene_age_ < scene_fade_seconds)
      canvas.fill(canvas.bounds(), rgb(0, 1 - ease(scene_age_ / scene_fade_seconds)));
    arcade_.ui.enabled = true;
    arcade_.ui.transcript = transcript;
    if (transcript != nullptr && !top.is_in_play()) transcript->hear_lines();
    {
      const render::Canvas::Saved saved = canvas.save();
      if (!top.is_in_play()) arcade_.toasts.make_room(arcade_.frontend);
      const float presence = ease_out(saturate(screen_age_ / screen_fade_seconds));
      canvas.fade(presence);
      // Screens lay themselves out in the canvas's bounds, so it is those that must move.
      if (presence < 1 && !top.is_in_play())
        canvas.confine(canvas.bounds().shifted({0, screen_rises_by * (1 - presence)}));
      top.draw();
    }
    arcade_.toasts.draw(arcade_.frontend);
    if (transcript != nullptr) transcript->end(arcade_.ui);
    arcade_.ui.transcript = nullptr;
    frame_times_.draw(arcade_.frontend);
  });
}

void App::frame() {
  platform::Platform& platform = arcade_.platform;
  const bool rested = resting();
  const double start = platform.seconds();
  const auto elapsed = static_cast<float>(start - std::exchange(last_frame_, start));
  const float dt = std::min(elapsed, longest_frame);
  arcade_.take_up_language();
  take_events(dt);
  arcade_.online.update(elapsed, stack_.back().screen->is_in_play());
  make_moves();
  tend_storage(elapsed);
  screen_age_ += dt;
  scene_age_ += dt;
  since_input_ += dt;

  const Pixels size = glm::max(Pixels(platform.size().width, platform.size().height), 16);
  if (std::exchange(size_, size) != size) arcade_.restart_governor();
  arcade_.frontend.graphics.detail = arcade_.governor.detail();
  arcade_.ui.begin_frame(dt);
  scene_->update(dt, stack_.back().screen.get() == scene_);
  draw(size);
  make_moves();
  platform.capture_mouse(stack_.back().screen->captures_mouse());
  platform.keep_awake(stack_.back().screen->keeps_awake());
  platform.set_typing(arcade_.ui.typing());

  // A software renderer's work is timed up to the swap, which may then wait for the display. A GPU's shows only in
  // how far apart the frames are.
  const bool software = arcade_.governor.is_for_software();
  if (software) render::Graphics::finish();
  const float cost = 1000 * (software ? static_cast<float>(platform.seconds() - start) : elapsed);
  platform.present();
  if (rested) return;
  frame_times_.note(cost);
  if (stack_.back().screen.get() == scene_) arcade_.governor.note_frame(cost, arcade_.frontend.graphics.drew_a_world());
}

bool App::resting() const {
  const bool quiet = since_input_ > settles_after && arcade_.toasts.empty() && !auditing_ && !arcade_.online.is_busy();
  return quiet && (!has_focus_ || stack_.back().screen->is_still());
}

}  // namespace clew::arcade
