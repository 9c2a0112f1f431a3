#include "ui/ui.hpp"

#include "core/hash.hpp"
#include "ui/transcript.hpp"

namespace clew::ui {
namespace {

constexpr float first_repeat = 0.38F;
constexpr float next_repeat = 0.09F;
constexpr float glow_rate = 18;
constexpr float click_slack = 14;
constexpr float double_click_reach = 48;
constexpr size_t most_waiting = 8;

uint64_t key_of(std::string_view id) { return Hasher().add(id).value(); }

Vec2 way_of(Command command) {
  constexpr std::array<Vec2, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  return ways[index_of(command)];
}

/// How far `to` is from `from` going `way`, counting a sideways gap more; negative if it does not lie that way.
float cost_of_move(Rect from, Rect to, Vec2 way) {
  const Vec2 offset = to.centre() - from.centre();
  const Vec2 gap = glm::abs(offset) - (from.size() + to.size()) / 2.F;
  const int main = way.x != 0 ? 0 : 1;
  if (glm::dot(offset, way) <= 1 || gap[main] < -std::min(from.size()[main], to.size()[main]) / 2) return -1;
  // Left and right keep to a row, or nearly.
  if (main == 0 && gap.y > from.h + to.h) return -1;
  return std::max(gap[main], 0.F) + 3 * std::max(gap[1 - main], 0.F) +
         std::abs(to.at(0, 0)[1 - main] - from.at(0, 0)[1 - main]) / 50;
}

}  // namespace

Ui::Ui(render::Canvas& canvas, audio::Mixer& mixer, Devices& devices)
    : canvas_(canvas), mixer_(mixer), devices_(devices) {}

std::optional<Command> Ui::command_for(Control control) const {
  using enum Control;
  const auto is = [&](std::initializer_list<Control> always, Control unless_typing) {
    return std::ranges::find(always, control) != always.end() || (control == unless_typing && !was_typing_);
  };
  if (is({up, pad_up, stick_up}, w)) return Command::up;
  if (is({down, pad_down, stick_down}, s)) return Command::down;
  if (is({left, pad_left, stick_left}, a)) return Command::left;
  if (is({right, pad_right, stick_right}, d)) return Command::right;
  if (is({enter, kp_enter, pad_a}, space)) return Command::confirm;
  if (is({escape, pad_b}, backspace)) return Command::back;
  return std::nullopt;
}

bool Ui::is_menu_control(Control control) const { return control == Control::mouse_left || command_for(control); }

void Ui::read_commands() {
  for (const Control control : devices_.presses()) {
    const std::optional<Command> command = command_for(control);
    if (!command || waiting_.size() >= most_waiting || devices_.shortcut(control)) continue;
    waiting_.push_back(*command);
    repeating_ = command < Command::confirm ? std::optional(control) : std::nullopt;
    until_repeat_ = first_repeat;
  }
  if (repeating_ && !(devices_.held(*repeating_) && command_for(*repeating_))) repeating_.reset();
  until_repeat_ -= dt_;
  if (repeating_ && until_repeat_ <= 0 && waiting_.empty()) {
    waiting_.push_back(*command_for(*repeating_));
    until_repeat_ = next_repeat;
  }
  command_.reset();
  const bool too_soon = std::exchange(unseen_, false) && !waiting_.empty() && waiting_.front() < Command::confirm;
  if (waiting_.empty() || too_soon) return;
  command_ = waiting_.front();
  waiting_.pop_front();
}

void Ui::begin_frame(float dt) {
  dt_ = dt;
  time_ += dt;
  enabled = true;
  was_typing_ = std::exchange(typing_, false);
  focus_moved_to_.reset();
  read_commands();
  if (command_ && lender_ != 0) focus_ = std::exchange(lender_, 0);
  if (!devices_.pointer().down && !devices_.pointer().released) pointed_ = 0;

  auto focused = std::ranges::find(targets_, focus_, &Target::id);
  if (!std::exchange(focus_was_given_, false) && focused == targets_.end() && !targets_.empty()) {
    focused = targets_.begin();
    focus_ = focused->id;
  }
  if (focused != targets_.end() && command_ && command_ < Command::confirm &&
      !(focused->sideways && command_ >= Command::left)) {
    move_focus(*command_);
  }
  if (focused != targets_.end() && std::exchange(revealing_, false)) focus_moved_to_ = focused->pixels;
  targets_.clear();

  glows_.try_emplace(focus_, 0);
  for (auto& [id, glow] : glows_) glow = approach(glow, id == focus_ ? 1.F : 0.F, glow_rate, dt);
  std::erase_if(glows_, [&](const auto& entry) { return entry.first != focus_ && entry.second < 0.01F; });
}

void Ui::move_focus(Command way) {
  const Rect from = std::ranges::find(targets_, focus_, &Target::id)->pixels;
  const Target* best = nullptr;
  float least = HUGE_VALF;
  for (const Target& target : targets_) {
    const float cost = cost_of_move(from, target.pixels, way_of(way));
    if (cost < 0 || cost >= least) continue;
    least = cost;
    best = &target;
  }
  if (best == nullptr) return;
  focus_ = best->id;
  focus_moved_to_ = best->pixels;
  command_.reset();
  sound("ui_move");
}

void Ui::reset(uint64_t focus) {
  focus_ = focus;
  pointed_ = lender_ = 0;
  targets_.clear();
  unseen_ = true;
  command_.reset();
  repeating_.reset();
}

void Ui::guard(Change change) {
  devices_.guard(change, double_click_reach * canvas_.pixels_per_unit());
  if (change == Change::menu) return;
  waiting_.clear();
  command_.reset();
}

Ui::Zoomed Ui::zoom() const {
  // The members are made in order: the canvas is saved first, and then scaled.
  return {canvas_.save(), (canvas_.scale(text_scale), canvas_.bounds())};
}

bool Ui::dragging() const {
  const Pointer& pointer = devices_.pointer();
  return glm::distance(pointer.at, pointer.pressed_at) > click_slack * canvas_.pixels_per_unit();
}

Hotspot Ui::hotspot(std::string_view id, Rect rect, bool sideways) {
  if (transcript != nullptr) transcript->add_hotspot(canvas_, key_of(id), rect);
  if (!enabled) return {};
  const uint64_t key = key_of(id);
  const Rect pixels = canvas_.to_pixels(rect);
  targets_.push_back({key, pixels, sideways});
  if (focus_ == 0) focus_ = key;

  const Pointer& pointer = devices_.pointer();
  const Rect shown = pixels.clipped(canvas_.clip_in_pixels());
  const bool over = shown.contains(pointer.at);
  if (pointer.pressed && shown.contains(pointer.pressed_at)) focus_ = pointed_ = key;
  if (over && pointer.moved_by != Vec2(0) && !pointer.down && std::exchange(focus_, key) != key) sound("ui_move");

  const bool clicked =
      pointer.released && pointed_ == key && over && !(devices_.last_used() == Device::touch && dragging());
  const auto glow = glows_.find(key);
  return {.focused = focus_ == key,
          .chosen = clicked || (focus_ == key && take(Command::confirm)),
          .held = pointed_ == key && (pointer.down || pointer.pressed),
          .glow = glow == glows_.end() ? 0 : glow->second};
}

void Ui::focus(std::string_view id) {
  focus_ = key_of(id);
  focus_was_given_ = true;
}

void Ui::lend_focus(std::string_view id) { lender_ = key_of(id); }

void Ui::reveal(std::string_view id) { reveal_token(key_of(id)); }

void Ui::reveal_token(uint64_t token) {
  focus_ = token;
  focus_was_given_ = revealing_ = true;
}

bool Ui::has_focus(std::string_view id) const { return focus_ == key_of(id); }

bool Ui::take(Command command) {
  if (!enabled || command_ != command) return false;
  command_.reset();
  if (command == Command::back) sound("ui_back");
  return true;
}

}  // namespace clew::ui
