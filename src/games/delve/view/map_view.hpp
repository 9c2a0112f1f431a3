// The map on its parchment: it draws itself as the hero walks, by the light of a candle.
#pragma once

#include "games/delve/view/context.hpp"
#include "render/canvas/backdrop.hpp"

namespace clew::delve {

class MapView {
 public:
  explicit MapView(const Context& context);

  void animate(float dt);
  /// Over the whole screen, with the parchment in `sheet`. `ghosts` are as a moment has them.
  void draw(Rect sheet, std::span<const sim::Game* const> ghosts);

  /// For a frame that is black: paints a part of the paper. False if none was left to paint.
  bool get_ready(Rect sheet);
  /// Frees its pictures, while something else is shown.
  void put_away() {
    paper_ = {};
    lit_paper_ = {};
  }

  /// These hold for the last `draw`.
  Vec2 place_of(Tile chamber) const;
  Vec2 hero_place() const { return origin_ + hero_ * cell_; }
  Tile chamber_at(Vec2 place) const;
  float cell() const { return cell_; }
  Rect window() const { return window_; }

  bool hero_has_arrived() const;
  /// The hero tries a way where there is a wall.
  void bump(Direction way);

 private:
  void frame(Rect sheet);
  void enter_map_units() const;
  Rect round_wet_chambers() const;
  /// Paints up to this share of the paper, if any of it is stale.
  bool paint_stale(Rect sheet, float most);
  /// Paints round the wet chambers, if one of them is new.
  bool paint_discovered(Rect sheet);
  void repaint(Rect sheet, Rect part);
  void paint_paper(Rect sheet, Rect part) const;
  void draw_wet_chambers() const;
  void draw_frontier() const;
  /// It fades as the hero steps onto it.
  void draw_under_hero(const Drawing& drawing, Tile chamber, render::Inputs inputs = {}) const;
  void draw_sites() const;
  void draw_hero_token(std::span<const sim::Game* const> ghosts) const;

  const Context& context_;
  int32_t level_ = 0;
  /// How far each chamber is drawn, from 0 to 1.
  maze::Grid<float> inked_;
  /// The newest chambers, whose walls are not yet in `paper_`.
  std::vector<Tile> wet_;
  Vec2 hero_{};
  bool facing_left_ = false;
  Vec2 bumped_towards_{};
  float bumped_at_ = -1;

  Rect window_;
  /// Of bare parchment, round the window.
  float border_ = 0;
  Vec2 origin_{};
  float cell_ = 1;
  render::Layer paper_;
  /// The share of the paper, from its foot up, that is to be painted afresh.
  float stale_ = 1;
  /// Only the paper round the wet chambers is stale.
  bool discovered_ = false;
  render::Backdrop lit_paper_;
  Vec2 lit_from_{};
  float lit_as_far_as_ = 0;
};

}  // namespace clew::delve
