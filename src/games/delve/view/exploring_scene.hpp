// The hero on the map of a labyrinth, with the HUD beside it.
#pragma once

#include <optional>

#include "games/delve/view/scene.hpp"
#include "games/delve/view/tips.hpp"
#include "games/delve/view/walking.hpp"
#include "stage/hud/banner.hpp"

namespace clew::delve {

class ExploringScene final : public Scene {
 public:
  ExploringScene(Context& context, const EventLog& log, Tips& tips);

  /// Of an event outside a fight.
  void show(const Event& event);
  /// A labyrinth begins.
  void arrive() { arrived_at_ = context_.time; }
  /// The same, when this frame has been spent on loading.
  void arrive_in_the_dark();
  /// A fight begins.
  void put_away() { map_.put_away(); }
  /// A fight is over.
  void resume();

  void take_input(Rect screen) override;
  void animate(const stage::Moment& moment) override;
  void draw(Rect screen, const stage::Moment& moment) override;
  void draw_captions(bool with_tips) override;

  const MapView& map() const { return map_; }

 private:
  float since_arrival() const { return context_.time - arrived_at_; }
  void float_up(const stage::WordsLook& look, std::string text);
  /// In shares of the screen: the third of the sheet that is furthest from both the entrance and the stairs.
  Vec2 place_for_title(Rect screen, Rect sheet) const;

  Context& context_;
  const EventLog& log_;
  Tips& tips_;
  MapView map_{context_};
  Walking walking_{context_, map_};
  stage::Floaters floaters_;
  /// At the edge that is further from the hero.
  Vec2 tip_anchor_{0.5F, 1};
  /// The look's, with the anchor moved.
  stage::BannerLook title_;
  float shown_hp_;
  float arrived_at_ = -long_ago;
  /// When the screen last went black, from a fight or a labyrinth that is left.
  float darkened_at_ = -long_ago;
  /// A new hall has just taken a frame's time to load, so the new map is painted in the next.
  bool skips_a_frame_ = false;
  /// A screen reader is yet to hear that a way was tried which is not there.
  bool refused_ = false;
};

}  // namespace clew::delve
