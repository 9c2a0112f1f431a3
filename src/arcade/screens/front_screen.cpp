// The front screen: what to play next and a card for each game, over the chosen one being played by a bot.
#include "arcade/online/online_screens.hpp"
#include "arcade/screens/leads.hpp"
#include "arcade/screens/preview.hpp"
#include "arcade/screens/screens.hpp"
#include "ui/page.hpp"
#include "ui/rich_text.hpp"
#include "ui/widgets.hpp"

namespace clew::arcade {
namespace {

using render::Align;

constexpr float margin = 28;
constexpr float narrowest_card = 170;
constexpr float card_height = 132;
constexpr float list_card_height = 82;
constexpr float lead_width = 440;
constexpr float link_width = 165;
constexpr float title_height = 68;
constexpr float blurb_size = 23;
/// On a lower screen it would leave room for one card alone.
constexpr float least_height_for_pitch = 480;
/// Left alone, the screen shows each game for this long.
constexpr float seconds_per_game = 14;

class FrontScreen final : public SceneScreen {
 public:
  explicit FrontScreen(Arcade& arcade) : arcade_(arcade), preview_(arcade), chosen_(&arcade.featured()) {}

  std::string_view name() const override { return "front"; }

  void hide() override {
    preview_.drop();
    returning_ = true;
  }

  void enter() override {
    if (std::exchange(returning_, false)) chosen_ = &arcade_.featured();
    suspended_ = store::suspended_runs(arcade_.files);
    leads_ = leads_for(arcade_, suspended_);
    const bool leads_first = !std::exchange(entered_, true) && !leads_.empty();
    arcade_.ui.focus(leads_first ? leads_.front().id : chosen_->id);
  }

  void update(float dt, bool on_top) override {
    arcade_.frontend.mixer.play_music("music/arcade.music");
    const ui::Devices& devices = arcade_.frontend.devices;
    // A window that opens under a resting pointer is told its place, and no motion.
    const bool touched = !devices.presses().empty() || devices.mouse_motion() != Vec2(0) || devices.pointer().down;
    left_alone_ = on_top && !touched ? left_alone_ + dt : 0;
    untouched_ = untouched_ && !touched;
    if (untouched_ && left_alone_ > seconds_per_game) {
      left_alone_ = 0;
      const bool has_focus = arcade_.ui.has_focus(chosen_->id);
      chosen_ = chosen_ == &arcade_.entries.back() ? &arcade_.entries.front() : chosen_ + 1;
      if (has_focus) arcade_.ui.focus(chosen_->id);
    }
    preview_.update(*chosen_, dt);
    arcade_.frontend.dress_for(chosen_->profile);
  }

  void draw_scene(bool /*on_top*/) override { preview_.draw(); }

  void draw() override {
    ui::Ui& ui = arcade_.ui;
    if (std::exchange(edition_, arcade_.runs.edition()) != arcade_.runs.edition()) {
      leads_ = leads_for(arcade_, suspended_);
      careers_.clear();
      for (const GameEntry& entry : arcade_.entries)
        careers_.push_back(store::career(arcade_.runs.records(), entry.id));
    }
    const ui::Ui::Zoomed zoomed = ui.zoom();
    const auto count = static_cast<int>(arcade_.entries.size());
    Rect screen = zoomed.screen.inset(margin / ui.text_scale);
    if (screen.w < count * narrowest_card) return draw_list(screen);

    const Colour shade = shaded(ui.theme.panel, 0.45F);
    ui.canvas().gradient(Rect(zoomed.screen).take_bottom(360), faded(shade, 0), faded(shade, 0.96F));
    Rect head = screen.take_top(74);
    draw_logo(head.take_left(230));
    const Rect cards = screen.take_bottom(card_height, 38);
    for (int index = 0; index < count; ++index) draw_card(index, cards.column(index, count, 14));
    const float pitch = pitch_height(screen.w);
    if (screen.h > pitch + leads_.size() * (ui::row_height + ui::gap)) draw_pitch(screen.take_bottom(pitch));
    screen.take_top(2 * ui::gap);
    Rect column = screen.take_left(lead_width);
    draw_leads(column);
    const std::vector<ui::Choice> links = choices();
    ui::choice_rows(ui, links, head.take_right(std::min(head.w, link_width * links.size())));
  }

 private:
  /// For a phone held upright, and for large text.
  void draw_list(Rect screen) {
    ui::Ui& ui = arcade_.ui;
    const Colour shade = shaded(ui.theme.panel, 0.45F);
    ui.canvas().gradient(ui.canvas().bounds(), faded(shade, 0), faded(shade, 0.9F));
    const bool has_pitch = screen.h >= least_height_for_pitch;
    draw_logo(screen.take_top(74, ui::gap));
    const std::vector<ui::Choice> links = choices();
    scroller_.draw(ui, screen.take_bottom(std::min(screen.h, scroller_.content_height() + 1)), [&](Rect& column) {
      if (has_pitch && leads_.empty()) draw_pitch(column.take_top(pitch_height(column.w), ui::gap));
      draw_leads(column);
      for (int index = 0; index < std::ssize(arcade_.entries); ++index)
        draw_card(index, column.take_top(list_card_height, ui::gap));
      ui::choice_rows(ui, links, column.take_top(ui::choices_height(ui, links, column.w)));
    });
  }

  void draw_leads(Rect& column) {
    ui::Ui& ui = arcade_.ui;
    for (const ui::Choice& lead : leads_) {
      // A button is a veil over a panel, and the game behind would show through it.
      ui.canvas().fill(Rect(column).take_top(ui::row_height), faded(ui.theme.panel, 0.95F), ui::corner_radius);
      ui::add_grid(ui, column, {lead});
    }
  }

  void draw_logo(Rect box) {
    ui::Ui& ui = arcade_.ui;
    ui.canvas().icon(arcade_.picture("icons#clew"), box.take_left(box.h, 8).centre(), box.h);
    ui.canvas().text("Clew", box.at(0, 0.46F),
                     {.size = 52,
                      .colour = ui.theme.text,
                      .typeface = render::Typeface::book,
                      .outline = 3,
                      .outline_colour = rgb(0x1a1216)});
  }

  /// That of the longest blurb, so that nothing moves when another game is chosen.
  float pitch_height(float width) const {
    float tallest = 0;
    for (const GameEntry& entry : arcade_.entries) {
      const std::string blurb = arcade_.text(entry.phrase("blurb"));
      tallest = std::max(tallest, ui::measure_paragraph(arcade_.ui, blurb, width, {blurb_size}).y);
    }
    return title_height + tallest + ui::gap;
  }

  void draw_pitch(Rect box) {
    ui::Ui& ui = arcade_.ui;
    render::TextStyle title = ui.theme.title(56);
    title.outline = 3;
    title.outline_colour = shaded(ui.theme.panel, 0.4F);
    title.widest = box.w;
    ui.canvas().text(arcade_.text(chosen_->phrase("title")), box.take_top(title_height).at(0, 0.5F), title);
    ui::paragraph(ui, arcade_.text(chosen_->phrase("blurb")), box,
                  {.size = blurb_size, .colour = ui.theme.text, .outline = 2, .outline_colour = title.outline_colour});
  }

  void draw_card(int index, Rect rect) {
    ui::Ui& ui = arcade_.ui;
    render::Canvas& canvas = ui.canvas();
    render::Art& art = arcade_.frontend.graphics.art;
    const GameEntry& entry = arcade_.entries[index];
    const ui::Theme& theme = entry.profile.theme;
    const ui::Hotspot spot = ui.hotspot(entry.id, rect);
    if (spot.focused) chosen_ = &entry;
    if (spot.chosen) {
      ui.sound("ui_confirm");
      open_lobby(arcade_, entry);
    }
    const bool upright = rect.h >= card_height;
    rect = rect.shifted({0, upright ? -8 * spot.glow : 0});
    canvas.gradient(rect, glm::mix(shaded(theme.panel, 1.5F), theme.accent, 0.08F + 0.2F * spot.glow),
                    shaded(theme.panel, 0.9F), 18);
    canvas.frame(rect, faded(theme.accent, 0.3F + 0.7F * spot.glow), 1.5F + 2 * spot.glow, 18);

    Rect inside = rect.inset(12, 10);
    const Rect badge = upright ? inside.take_top(52) : inside.take_left(inside.h, 16);
    canvas.icon(art.cut_out(entry.icon("emblem")), badge.centre() - Vec2(0, upright ? 16 + 4 * spot.glow : 0),
                upright ? 96 + 12 * spot.glow : 70 + 8 * spot.glow, Colour(1),
                0.06F * spot.glow * std::sin(ui.time() * 2.4F));
    const Align align = upright ? Align::centre : Align::left;
    const float across = upright ? 0.5F : 0;
    canvas.text(arcade_.text(entry.phrase("title")), inside.at(across, 0.27F),
                {.size = upright ? 23.F : 26.F,
                 .colour = theme.text,
                 .align = align,
                 .typeface = theme.heading,
                 .widest = inside.w});
    const store::Career& career = careers_[index];
    const bool waits = std::ranges::count(suspended_, entry.id, &store::Record::game) > 0;
    const std::string line = waits         ? arcade_.text("front.suspended")
                             : career.best ? arcade_.text("front.best", {{"score", *career.best}})
                                           : arcade_.text(entry.phrase("genre"));
    canvas.text(
        line, inside.at(across, 0.78F),
        {.size = 19, .colour = waits || career.best ? theme.accent : theme.quiet, .align = align, .widest = inside.w});
    if (!career.medal.empty())
      canvas.icon(art.cut_out(entry.icon("medal_" + career.medal)), rect.at(1, 0) + Vec2(-32, 34), 50);
  }

  std::vector<ui::Choice> choices() {
    const content::Phrases& text = arcade_.text;
    std::vector<ui::Choice> all{{"pencil", text("workshop.heading"), [this] { open_workshop(arcade_); }},
                                {"sliders", text("menu.settings"), [this] { open_settings(arcade_); }},
                                {"about", text("menu.credits"), [this] { open_credits(arcade_); }}};
    if (arcade_.online.is_offered())
      all.insert(all.begin(), {"people", text("online.heading"), [this] { open_online(arcade_); }});
    if (arcade_.hooks.show_files) all.push_back({"more", text("menu.more"), arcade_.hooks.show_files});
    if (arcade_.platform.can_quit()) all.push_back({"power", text("front.quit"), [this] { arcade_.quitting = true; }});
    return all;
  }

  Arcade& arcade_;
  Preview preview_;
  const GameEntry* chosen_;
  std::vector<store::Career> careers_;
  std::vector<store::Record> suspended_;
  std::vector<ui::Choice> leads_;
  bool entered_ = false;
  int32_t edition_ = -1;
  ui::Scroller scroller_;
  float left_alone_ = 0;
  /// Once a person has touched anything, the choice stays theirs.
  bool untouched_ = true;
  bool returning_ = false;
};

}  // namespace

void open_front(Arcade& arcade) { arcade.push(std::make_unique<FrontScreen>(arcade)); }

}  // namespace clew::arcade
