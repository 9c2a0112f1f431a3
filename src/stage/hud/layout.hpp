// Gives everything that is drawn over a game a place of its own, afresh for each frame.
#pragma once

#include <functional>
#include <vector>

#include "render/looks/drawing.hpp"
#include "ui/ui.hpp"

namespace clew::stage {

/// A part of a game's HUD, as its look file describes it.
struct Panel {
  static constexpr bool has_defaults = true;

  /// Where it would like to be: [0, 0] is the top left corner and [0.5, 1] the middle of the bottom edge.
  Vec2 anchor{};
  /// In place of `anchor`, on an upright screen.
  std::optional<Vec2> upright;
  Vec2 size{1};
  /// How far it grows with the player's text size.
  float most_zoom = 2;
  /// Whether the theme's dark plate lies behind it.
  bool plate = false;
  render::Drawing shapes;
  CLEW_FIELDS(anchor, upright, size, most_zoom, plate, shapes)
};

CLEW_ENUM(HudRole, pause, thumb, panel, banner, tip, notice)

struct HudPlace {
  HudRole role = HudRole::panel;
  Rect rect;
  /// What is drawn there is scaled by this.
  float zoom = 1;
  Vec2 anchor{};
  const Panel* panel = nullptr;
};

/// Places are given in this order, and none moves for a later one: the thumbs and their pause button, the game's
/// panels, the mouse's pause button, and then what comes and goes. What finds no room is made smaller.
class HudLayout {
 public:
  struct Request {
    Request(const Panel& wanted) : panel(&wanted), size(wanted.size) {}
    /// For a panel whose size depends on what it shows.
    Request(const Panel& wanted, Vec2 measured) : panel(&wanted), size(measured) {}

    const Panel* panel;
    Vec2 size;
  };

  /// Until it ends, the canvas has the units of a place, which is `box`.
  struct Inside {
    render::Canvas::Saved saved;
    Rect box;
  };

  /// Gives a size, for a width that it should keep within.
  using Measurer = std::function<Vec2(float)>;

  HudLayout(ui::Ui& ui, render::Art& art) : ui_(ui), art_(art) {}

  /// Which bottom corners have touch controls, when a finger was used last.
  bool left_thumb = false, right_thumb = false;

  /// Forgets all places, and takes the canvas's bounds as its area.
  void begin();
  /// For a part that a view lays out by itself, in the canvas's present units.
  void reserve(Rect rect);
  /// Once a frame, with every panel that may show, the most important first. They share one zoom, but for one
  /// that would then be wider than the area.
  void arrange(std::span<const Request> requests);
  void arrange(std::initializer_list<Request> requests) { arrange(std::span(requests.begin(), requests.size())); }
  /// A panel of the engine's own, which the next `arrange` places after the game's.
  void add_last(Request request) { last_ = request; }
  /// For something that comes and goes. Nothing if there is no room even at half size.
  std::optional<HudPlace> fit(HudRole role, Vec2 anchor, const Measurer& measure);

  /// These need the canvas as it was at `begin`, and a panel that has been arranged.
  Inside enter(const HudPlace& place) const;
  /// Draws the panel's plate and shapes, and leaves the canvas inside it for whatever else it shows.
  Inside enter(const Panel& panel, render::Inputs inputs = {}) const;
  void draw(const Panel& panel, render::Inputs inputs = {}) const { enter(panel, inputs); }

  Rect area() const { return area_; }
  bool is_upright() const { return area_.h > area_.w; }
  Rect pause_button();
  /// What the panels at the top and in its corners leave of the area.
  Rect clear() const;
  bool has_place_for(const Panel& panel) const;
  const HudPlace& place_of(const Panel& panel) const;
  const std::vector<HudPlace>& places() const { return places_; }

 private:
  float wanted_zoom() const;
  /// The free place that is nearest to `anchor`, and keeps off `spared`. It may move across, to stand by one of
  /// `edges`.
  std::optional<Rect> find_room(HudRole role, Vec2 anchor, Vec2 size, Rect spared,
                                std::span<const float> edges = {}) const;
  std::optional<Rect> find_room_for_words(HudRole role, Vec2 anchor, const Measurer& measure, float zoom, Rect spared,
                                          std::span<const float> edges) const;
  bool try_panels(std::span<const Request> requests, float zoom, Rect spared);
  Rect share_of_area(Rect shares) const;

  ui::Ui& ui_;
  render::Art& art_;
  Rect area_;
  /// How many pixels a unit of the area is.
  float unit_ = 1;
  Vec2 origin_{};
  std::vector<HudPlace> places_;
  std::optional<Request> last_;
};

}  // namespace clew::stage
