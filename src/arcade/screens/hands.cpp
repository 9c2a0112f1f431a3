#include "arcade/screens/hands.hpp"

#include "core/codec.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using ui::Control;

constexpr float pointer_lingers = 2.5F;

int32_t scenes_shown(const stage::ViewRunner& runner) {
  return runner.view().scenes_shown() + runner.cards().offers_shown();
}

}  // namespace

Hands::Hands(Arcade& arcade, const sim::Setup& setup, const std::vector<sim::Seat>& seats)
    : arcade_(arcade),
      entry_(arcade.entry(setup.game)),
      mode_(setup.mode),
      touch_pad_(entry_.profile),
      since_pointed_(pointer_lingers) {
  stage::Frontend& frontend = arcade.frontend;
  if (const Value* icons = arcade.text.find(entry_.phrase("second_seat_icons." + mode_));
      icons != nullptr && seats.front() == 1)
    decode(*icons, touch_pad_.icons);
  people_.reserve(seats.size());
  for (const sim::Seat seat : seats) {
    people_.push_back(
        {seat, stage::Controls(entry_.profile), seats.size() > 1 ? frontend.players[seat].devices : frontend.devices});
  }
}

Hands::~Hands() { arcade_.frontend.is_for_two = false; }

void Hands::take_up() {
  const Settings& settings = arcade_.settings();
  const stage::Profile& profile = entry_.profile;
  stage::Frontend& frontend = arcade_.frontend;
  arcade_.feature(entry_);
  frontend.is_for_two = are_two();
  const bool has_holds = profile.holds_mode.empty() || profile.holds_mode == mode_;
  const bool mirrors = mode_ == sim::race_mode && entry_.definition.rules.race == sim::RaceStyle::mirrored;
  for (Person& person : people_) {
    const std::optional<stage::SeatDevice>& device = frontend.players[person.seat].device;
    person.controls.handling = {.bindings = frontend.bindings_of(person.seat),
                                .sensitivity = share(settings.sensitivity),
                                .inverted = settings.inverted,
                                .toggles = settings.toggles && has_holds,
                                .mirrored = mirrors && person.seat == 1,
                                .has_mouse = !are_two() || device == stage::SeatDevice{}};
  }
}

void Hands::guard(ui::Change change) {
  arcade_.ui.guard(change);
  for (Person& person : people_) {
    if (are_two()) person.devices.guard(change, 0);
    person.controls.release();
  }
  touch_pad_.release();
}

void Hands::read(stage::ViewRunner& runner, const sim::Game& game, float dt) {
  stage::Frontend& frontend = arcade_.frontend;
  const ui::Devices& devices = frontend.devices;
  // A view that takes its own input reads the devices that the menus do.
  if (are_two() && game.seating() == sim::Seating::in_turns && entry_.profile.movement == stage::Movement::choices)
    frontend.devices.listen_to(frontend.players[game.turn()].device.value_or(stage::SeatDevice{}).unit);
  if (runner.holds_game()) {
    // A tap skips as it ends, by when one on the pause button has paused instead.
    const auto is_pressed = [&](Control control) { return devices.pressed(control); };
    if (std::ranges::any_of(std::array{Control::enter, Control::space, Control::pad_a}, is_pressed) ||
        devices.pointer().released) {
      runner.skip();
      guard(ui::Change::choice);
    }
  } else if (!runner.cards().is_open()) {
    touch_pad_.unused = {};
    for (const sim::Button button : entry_.profile.touch.buttons) {
      if (!runner.view().has_use_for(button)) touch_pad_.unused.set(button);
    }
    const platform::Size size = arcade_.platform.size();
    const stage::Thumbs thumbs = touch_pad_.read(devices, {size.width, size.height}, dt);
    for (Person& person : people_)
      person.controls.read(person.devices, dt, person.controls.handling.has_mouse ? thumbs : stage::Thumbs{});
  }
  runner.moment.look = look(game);
}

Vec2 Hands::look(const sim::Game& game) const {
  const auto playing = std::ranges::find(people_, game.turn(), &Person::seat);
  if (game.seating() == sim::Seating::together) return people_.front().controls.pending_look();
  return playing != people_.end() ? playing->controls.pending_look() : Vec2(0);
}

sim::Inputs Hands::take(stage::ViewRunner& runner, const sim::Game& game) {
  sim::Inputs inputs;
  for (Person& person : people_) inputs[person.seat] = person.controls.take();
  inputs[game.seating() == sim::Seating::in_turns ? game.turn() : people_.front().seat].choice = runner.take_choice();
  runner.moment.look = look(game);
  return inputs;
}

void Hands::meet(const stage::ViewRunner& runner) {
  was_held_ = runner.holds_game();
  scenes_seen_ = scenes_shown(runner);
}

void Hands::notice_changes(const stage::ViewRunner& runner) {
  const bool held = runner.holds_game();
  if (std::exchange(was_held_, held) != held) guard(held ? ui::Change::surprise : ui::Change::choice);
  if (std::exchange(scenes_seen_, scenes_shown(runner)) != scenes_shown(runner)) guard(ui::Change::surprise);
  const bool offering = runner.cards().is_open();
  if (std::exchange(was_offering_, offering) == offering) return;
  if (offering) arcade_.ui.reset();
  guard(offering ? ui::Change::surprise : ui::Change::choice);
}

bool Hands::pressed(stage::Action action) const {
  const auto was_pressed = [&](Control control) {
    return arcade_.frontend.devices.pressed(control) ||
           std::ranges::any_of(people_, [&](const Person& it) { return it.devices.pressed(control); });
  };
  return std::ranges::any_of(entry_.profile.bindings[index_of(action)], was_pressed);
}

bool Hands::wants_pause(const stage::ViewRunner& runner) const {
  if (arcade_.frontend.devices.pressed(Control::escape)) return !runner.view().takes_back_key();
  const auto is_unplugged = [](const Person& it) { return it.devices.is_unplugged(); };
  return arcade_.interrupted || pressed(stage::Action::pause) || std::ranges::any_of(people_, is_unplugged);
}

bool Hands::lacks_device() const {
  return are_two() && std::ranges::any_of(arcade_.frontend.players, [](const stage::Player& it) {
           return !it.device || it.devices.is_unplugged();
         });
}

bool Hands::has_mouse_look() const {
  return entry_.profile.mouse_look &&
         std::ranges::any_of(people_, [](const Person& it) { return it.controls.handling.has_mouse; });
}

bool Hands::draw(const stage::ViewRunner& runner, bool mouse_is_captured) {
  ui::Ui& ui = arcade_.ui;
  const ui::Pointer& pointer = ui.devices().pointer();
  since_pointed_ = pointer.moved_by != Vec2(0) || pointer.down ? 0 : since_pointed_ + ui.dt();
  const bool touching = ui.devices().last_used() == ui::Device::touch;
  if (!touching && (since_pointed_ >= pointer_lingers || mouse_is_captured)) return false;
  if (touching && !runner.holds_game() && !runner.view().awaits_choice() && !runner.cards().is_open())
    touch_pad_.draw(ui, arcade_.frontend.graphics.art);
  const Rect button = arcade_.frontend.hud.pause_button();
  ui::plate(ui, button);
  for (const float side : {-7.F, 7.F})
    ui.canvas().fill(Rect::around(button.centre() + Vec2(side, 0), {7, 22}), ui.theme.text, 2);
  const auto hits = [&](const auto& it) {
    return it.pressed && button.inset(touching ? -16 : -10).contains(ui.canvas().from_pixels(it.pressed_at));
  };
  return hits(pointer) || std::ranges::any_of(ui.devices().fingers(), hits);
}

}  // namespace clew::arcade
