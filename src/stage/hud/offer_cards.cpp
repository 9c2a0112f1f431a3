#include "stage/hud/offer_cards.hpp"

#include <algorithm>
#include <utility>

#include "ui/rich_text.hpp"
#include "ui/transcript.hpp"
#include "ui/widgets.hpp"

namespace clew::stage {
namespace {

constexpr Vec2 standing_card{300, 340};
constexpr Vec2 lying_card{520, 150};
constexpr float card_gap = 20;
constexpr float card_padding = 18;
constexpr float card_picture = 124;
constexpr float card_name_height = 44;
constexpr float offer_heading_height = 64;
constexpr float dealing_seconds = 0.25F;
constexpr float seconds_between_cards = 0.06F;
constexpr std::array card_keys{ui::Control::digit_1, ui::Control::digit_2, ui::Control::digit_3};

}  // namespace

void OfferCards::animate(std::vector<std::string_view> options, float dt) {
  age_ += dt;
  if (options == options_) return;
  options_ = std::move(options);
  age_ = 0;
  choice_ = sim::no_choice;
  offers_shown_ += is_open() ? 1 : 0;
}

int32_t OfferCards::take_choice() {
  // The next offer may hold the same options, and is new all the same.
  if (has_choice()) options_.clear();
  return std::exchange(choice_, sim::no_choice);
}

std::string OfferCards::words(const Stage& stage, size_t index, const char* part) const {
  return stage.text(std::string(game_.rules.id).append(".notebook.").append(options_[index]).append(part));
}

void OfferCards::draw(const Stage& stage, bool live, const std::string& title) {
  if (!is_open()) return;
  ui::Ui& ui = stage.ui;
  render::Canvas& canvas = ui.canvas();
  const render::Canvas::Saved saved = canvas.save();
  const Rect screen = canvas.bounds();
  if (ui.transcript != nullptr) ui.transcript->cover();
  canvas.fade(progress(age_, 0, dealing_seconds));
  canvas.fill(screen, faded(shaded(ui.theme.panel, 0.4F), 0.72F));

  const bool upright = screen.h > screen.w;
  const Vec2 card = upright ? lying_card : standing_card;
  const Vec2 pitch = upright ? Vec2(0, card.y + card_gap) : Vec2(card.x + card_gap, 0);
  const Vec2 all = card + pitch * static_cast<float>(options_.size() - 1) + Vec2(0, offer_heading_height);
  const Vec2 most_zoom = (Vec2(screen.w, screen.h) - 2 * card_gap) / all;
  canvas.translate(screen.centre());
  // On a phone they take all the width, or their words would be too small.
  canvas.scale(std::min({upright ? most_zoom.x : ui.text_scale, most_zoom.x, most_zoom.y}));
  Rect table = Rect::around(Vec2(0), all);
  render::TextStyle heading = ui.theme.title(38);
  heading.align = render::Align::centre;
  heading.widest = table.w;
  canvas.text(title.empty() ? stage.text("offer.heading") : title, table.take_top(offer_heading_height).at(0.5F, 0.4F),
              heading);

  const bool was_enabled = std::exchange(ui.enabled, ui.enabled && live);
  for (size_t index = 0; index < options_.size(); ++index) {
    const float dealt = ease_out(progress(age_ - seconds_between_cards * index, 0, dealing_seconds));
    const Vec2 shift = pitch * static_cast<float>(index) + Vec2(0, 3 * card_gap * (1 - dealt));
    draw_card(stage, index, Rect{table.x, table.y, card.x, card.y}.shifted(shift), upright);
  }
  ui.enabled = was_enabled;
}

void OfferCards::draw_card(const Stage& stage, size_t index, Rect card, bool upright) {
  ui::Ui& ui = stage.ui;
  render::Canvas& canvas = ui.canvas();
  const std::string number = std::to_string(index + 1);
  const ui::Hotspot spot = ui.hotspot("offer " + number, card);
  if (spot.chosen || ui.pressed(card_keys.at(index))) {
    choice_ = static_cast<int32_t>(index);
    ui.sound("ui_confirm");
  }
  card = card.inset(-4 * spot.glow);
  canvas.fill(card.inset(-3), faded(ui.theme.accent, spot.glow), ui::corner_radius + 6);
  ui::panel(ui, card, 1);
  Rect inside = card.inset(card_padding);
  if (ui.enabled && ui.devices().last_used() == ui::Device::keyboard)
    ui::key_cap(ui, number, card.at(0, 0) + Vec2(ui::gap, card_padding + ui::gap / 2), 17);
  const Vec2 picture = (upright ? inside.take_left(card_picture, ui::gap) : inside.take_top(card_picture)).centre();
  render::Art& art = stage.graphics.art;
  canvas.icon(art.picture("sprites#glow"), picture, 1.5F * card_picture,
              faded(ui.theme.accent, 0.15F + 0.25F * spot.glow));
  canvas.icon(art.picture(game_.asset_path("notebook#").append(options_[index])), picture, card_picture, Colour(1),
              0.05F * spot.glow * std::sin(3 * ui.time()));

  const render::Align align = upright ? render::Align::left : render::Align::centre;
  canvas.text(
      words(stage, index, ".name"), inside.take_top(card_name_height).at(upright ? 0 : 0.5F, 0.5F),
      {.size = 28, .colour = ui.theme.accent, .align = align, .typeface = ui.theme.heading, .widest = inside.w});
  const std::string about = words(stage, index, ".about");
  render::TextStyle body{21, ui.theme.text, align};
  while (body.size > 12 && ui::measure_paragraph(ui, about, inside.w, body).y > inside.h) --body.size;
  ui::paragraph(ui, about, inside, body);
}

}  // namespace clew::stage
