#include "games/crumbs/view/view.hpp"

#include "games/crumbs/rules/rules.hpp"
#include "stage/hud/layout.hpp"
#include "stage/scenery/paper.hpp"
#include "stage/view/places.hpp"
#include "stage/view/view_of.hpp"

namespace clew::crumbs {
namespace {

struct Looks {
  stage::Panel clock;
  CLEW_FIELDS(clock)
};

const render::Looks<Looks> looks{"games/crumbs/looks/hud.toml"};

class View final : public stage::ViewOf<Rules> {
 public:
  View(stage::Stage& stage, const sim::Game& game) : ViewOf(stage, game), mouse_(place_of(now().mouse)) {
    stage.mixer.load_sounds("sounds.txt");
  }

  void animate(const stage::Moment& moment) override {
    mouse_ = approach(mouse_, place_of(now().mouse), 20, moment.dt);
  }

  void draw(const stage::Moment& moment) override {
    render::Canvas& canvas = stage().graphics.canvas();
    Rect screen = canvas.bounds();
    canvas.fill(screen, stage().ui.theme.panel);
    stage().hud.arrange({looks->clock});
    screen.take_top(stage().hud.clear().y);
    if (moment.hud) stage().hud.draw(looks->clock, {{"time", content::clock_text(now().time_left / ticks_per_second)}});
    stage::enter_sheet(canvas, config().maze.walls, screen.inset(16));
    for (const Tile crumb : now().crumbs) canvas.icon(icon("crumb"), place_of(crumb), 0.6F);
    for (const State* ghost : ghosts_of(moment, [](const State&) { return true; })) {
      if (ghost != nullptr) canvas.icon(icon("emblem"), place_of(ghost->mouse), 1, Colour(0.5F));
    }
    canvas.icon(icon("emblem"), mouse_, 1);
  }

  stage::Ending ending() const override {
    return {.headline = stage().text(now().crumbs.empty() ? "crumbs.end.full" : "crumbs.end.hungry"),
            .reason = stage().text("crumbs.end.left", {{"count", std::ssize(now().crumbs)}})};
  }

 private:
  void on_tick(std::span<const Rules::Event> events) override {
    if (!events.empty()) stage().mixer.play("ui_confirm");
  }

  render::Picture icon(const std::string& name) const {
    return stage().graphics.art.picture("games/crumbs/icons#" + name);
  }

  Vec2 mouse_;
};

}  // namespace

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game) {
  return std::make_unique<View>(stage, game);
}

}  // namespace clew::crumbs
