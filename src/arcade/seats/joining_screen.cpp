// Two people each press a button to take a seat, and are shown their own controls.
#include "arcade/screens/captions.hpp"
#include "arcade/screens/menus.hpp"
#include "arcade/seats/seat_screens.hpp"
#include "stage/view/split_screen.hpp"
#include "ui/rich_text.hpp"
#include "ui/signs.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;
using stage::Half;
using stage::SeatDevice;
using ui::Control;

constexpr float seat_card_height = 300;
constexpr float two_cards_from = 560;
constexpr float device_sign_size = 64;

class JoiningScreen final : public Screen {
 public:
  JoiningScreen(Arcade& arcade, const Session& session)
      : arcade_(arcade),
        frontend_(arcade.frontend),
        session_(session),
        names_(seat_names(arcade.text, session.notes())) {
    for (const sim::Seat seat : sim::both_seats) frontend_.seat(seat, {});
  }

  std::string_view name() const override { return "joining"; }
  void enter() override { arcade_.ui.guard(ui::Change::choice); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    const content::Phrases& text = arcade_.text;
    for (const sim::Seat seat : sim::both_seats) {
      if (frontend_.players[seat].devices.is_unplugged()) leave(seat);
    }
    // The press that takes a seat does nothing else.
    if (take_presses()) ui.take(ui::Command::confirm);
    std::vector<ui::Choice> foot;
    if (!free_seat()) {
      foot.push_back({"play", text("guide.start"), [this] { arcade_.pop(); }, ui.key_label("confirm"), "start"});
      foot.push_back({"again", text("seats.swap"), [this] { swap_seats(); }});
    }
    foot.push_back({"back", text("menu.back"), [this] { go_back(); }, ui.key_label("back")});
    if (free_seat()) ui.focus("nobody");
    page_.draw(
        ui, {.heading = text("seats.joining"), .width = 940, .foot_first = true},
        [&](Rect& column) {
          const int columns = column.w >= two_cards_from ? 2 : 1;
          const Rect cards = column.take_top(seat_card_height * 2 / columns);
          for (const sim::Seat seat : sim::both_seats)
            draw_card(columns == 2 ? cards.column(seat, 2, 2 * ui::gap) : cards.row(seat, 2, ui::gap), seat);
        },
        foot);
    if (ui.take(ui::Command::back)) go_back();
  }

 private:
  const std::optional<SeatDevice>& device(sim::Seat seat) const { return frontend_.players[seat].device; }
  bool takes_turns() const { return session_.game().seating() == sim::Seating::in_turns; }

  std::optional<sim::Seat> free_seat() const {
    for (const sim::Seat seat : sim::both_seats) {
      if (!device(seat)) return seat;
    }
    return std::nullopt;
  }

  std::optional<Half> half_with(Control key) const {
    for (const Half half : every<Half>) {
      if (std::ranges::count(frontend_.halves[index_of(half)][index_of(stage::Action::action)], key) > 0) return half;
    }
    return std::nullopt;
  }

  /// Whether anyone has joined.
  bool take_presses() {
    const ui::Devices& devices = arcade_.ui.devices();
    bool joined = false;
    for (size_t place = 0; place < devices.presses().size() && free_seat(); ++place) {
      const Control control = devices.presses()[place];
      const std::optional<Half> half = half_with(control);
      const bool is_pad_button = control == Control::pad_a || control == Control::pad_start;
      if (is_pad_button || half) joined |= join(devices.units_pressed()[place], half);
    }
    if (joined) arcade_.ui.focus("start");
    return joined;
  }

  /// One who has the keyboard alone has all of it, and the mouse. Two who take turns may pass one device between them.
  bool join(ui::Unit unit, std::optional<Half> half) {
    const sim::Seat seat = free_seat().value_or(0);
    const sim::Seat other = sim::other_seat(seat);
    const bool is_shared = device(other) && device(other)->unit == unit && !takes_turns();
    if (is_shared && half == pressed_half_) return false;
    if (is_shared && unit != ui::desk) return false;
    if (is_shared) sit(other, {unit, pressed_half_});
    sit(seat, {unit, is_shared ? half : std::nullopt});
    if (half && !is_shared) pressed_half_ = half;
    arcade_.ui.sound("ui_confirm");
    return true;
  }

  void sit(sim::Seat seat, SeatDevice chosen) {
    frontend_.seat(seat, chosen);
    arcade_.trace(Value::map({{"type", "seated"}, {"seat", seat}, {"device", device_caption(seat)}}));
  }

  void leave(sim::Seat seat) {
    frontend_.seat(seat, {});
    const sim::Seat other = sim::other_seat(seat);
    if (!device(other) || !device(other)->half) return;
    pressed_half_ = device(other)->half;
    sit(other, {});
  }

  void swap_seats() {
    const sim::BySeat<std::optional<SeatDevice>> before{device(0), device(1)};
    for (const sim::Seat seat : sim::both_seats) sit(seat, before[sim::other_seat(seat)].value_or(SeatDevice{}));
  }

  void go_back() {
    if (device(0) || device(1)) return leave(device(1) ? 1 : 0);
    arcade_.go_home();
    if (session_.game().tick() == 0) open_for_two(arcade_, arcade_.entry(session_));
  }

  std::string device_caption(sim::Seat seat) const {
    const SeatDevice own = device(seat).value_or(SeatDevice{});
    if (own.half) return arcade_.text("seats." + std::string(name_of(*own.half)) + "_keys");
    return own.unit == ui::desk ? arcade_.text("seats.keyboard")
                                : arcade_.text("seats.pad", {{"number", own.unit + 1}});
  }

  std::string invitation(sim::Seat seat) const {
    const std::optional<SeatDevice>& other = device(sim::other_seat(seat));
    const auto key_of = [&](Half half) {
      const std::vector<Control>& keys = frontend_.halves[index_of(half)][index_of(stage::Action::action)];
      return ui::literal(keys.empty() ? "?" : frontend_.name_of_key(keys.front()));
    };
    if (other && takes_turns()) return arcade_.text("seats.join_or_pass");
    if (other && other->unit == ui::desk)
      return arcade_.text("seats.join_half", {{"key", key_of(pressed_half_ == Half::left ? Half::right : Half::left)}});
    return arcade_.text("seats.join", {{"left_key", key_of(Half::left)}, {"right_key", key_of(Half::right)}});
  }

  void draw_card(Rect card, sim::Seat seat) {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    const bool is_next = free_seat() == seat;
    const Colour colour = stage::seat_colour(seat);
    ui::row_ground(ui, card, 0);
    const float lit = device(seat) ? 1 : is_next ? 0.45F + 0.2F * std::sin(4 * ui.time()) : 0.15F;
    canvas.frame(card.inset(1.5F), faded(colour, lit), 3, ui::corner_radius);
    card = card.inset(2 * ui::gap);
    const std::string role = role_caption(arcade_, arcade_.entry(session_), session_.setup().mode, seat);
    canvas.text(names_[seat] + (role.empty() ? "" : " · " + role), card.take_top(40).centre(),
                {.size = 30, .colour = colour, .align = Align::centre, .typeface = ui.theme.heading, .widest = card.w});
    const std::string_view sign = !device(seat) ? "person" : device(seat)->unit == ui::desk ? "keys" : "pad";
    ui::draw_sign(canvas, sign, card.take_top(device_sign_size + ui::gap).centre(), device_sign_size,
                  faded(colour, lit));
    if (!device(seat)) {
      if (is_next) ui::paragraph(ui, invitation(seat), card, {22, ui.theme.text, Align::centre});
      return;
    }
    canvas.text(device_caption(seat), card.take_top(30, ui::gap).centre(),
                {.size = 20, .colour = ui.theme.quiet, .align = Align::centre, .widest = card.w});
    ui.seat = seat;
    ui::paragraph(ui, controls_caption(arcade_, arcade_.entry(session_), session_.setup().mode, seat), card,
                  {21, ui.theme.text, Align::centre});
    ui.seat.reset();
  }

  Arcade& arcade_;
  stage::Frontend& frontend_;
  const Session& session_;
  sim::BySeat<std::string> names_;
  /// The half whose key was pressed by the one who has the whole keyboard.
  std::optional<Half> pressed_half_;
  ui::Page page_;
};

}  // namespace

std::string unplugged_line(const Arcade& arcade, const Session& session) {
  if (session.people().size() < 2) return "";
  for (const sim::Seat seat : sim::both_seats) {
    if (arcade.frontend.players[seat].devices.is_unplugged())
      return arcade.text("seats.unplugged", {{"name", ui::literal(seat_names(arcade.text, session.notes())[seat])}});
  }
  return "";
}

void open_joining(Arcade& arcade, const Session& session) {
  arcade.push(std::make_unique<JoiningScreen>(arcade, session));
}

}  // namespace clew::arcade
