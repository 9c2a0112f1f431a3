// The monsters and the hero as jointed cut-outs. Each stands on (0, 0); the hero faces right and a monster left.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

/// Turns in degrees, clockwise, and how far the body sinks.
struct Pose {
  float weapon = 0;
  float head = 0;
  float body = 0;
  float sink = 0;
  float guard = 0;

  Pose towards(const Pose& other, float rate, float dt) const;
  Pose operator+(const Pose& other) const;
};

/// A list of its five numbers.
void read_look(const render::LookValue& from, Pose& pose);

/// The hands are placed from the hips, and elbows and knees follow. Turns are in degrees, clockwise.
struct HeroPose {
  static constexpr bool has_defaults = true;

  Vec2 weapon_hand{}, guard_hand{};
  float blade = 0, head = 0, body = 0, sink = 0;
  /// From the middle to each foot.
  float stride = 0;
  /// The mouth is open above one half.
  float shout = 0;
  CLEW_FIELDS(weapon_hand, guard_hand, blade, head, body, sink, stride, shout)

  HeroPose towards(const HeroPose& other, float rate, float dt) const;
  /// `share` may be above 1, for a pose that goes too far.
  HeroPose between(const HeroPose& other, float share) const;
};

/// What either side of a fight can be seen to do. The first four are blows at those parts.
CLEW_ENUM(Gesture, head, torso, arms, legs, wind_up, flinch, exult, drink, cast)
constexpr Gesture blow_at(Part part) { return every<Gesture>[index_of(part)]; }

struct Poses {
  HeroPose resting, on_show;
  render::Each<Part, HeroPose> guards;
  render::Each<Gesture, HeroPose> hero;
  render::Each<Part, Vec2> hero_marks;
  render::Each<Gesture, Pose> monster;
  /// Added to a monster's pose for each broken limb.
  render::Each<Part, Pose> broken;
  CLEW_FIELDS(resting, on_show, guards, hero, hero_marks, monster, broken)
};

inline const render::Looks<Poses> poses{"games/delve/looks/poses.toml"};

/// A rim and a wash of colour on a part; nothing where it is clear.
using Glows = Each<Part, Colour>;

struct Dress {
  Colour tint = palette->white;
  /// Light from behind.
  Colour trim{0};
  /// Over the whole figure.
  Colour flash{0};
  Glows glows{Colour(0), Colour(0), Colour(0), Colour(0)};
  /// Over `tint`, on each of a monster's parts.
  Each<Part, Colour> stains{Colour(1), Colour(1), Colour(1), Colour(1)};
};

/// A species as figures.toml puts it together.
class MonsterFigure {
 public:
  explicit MonsterFigure(MonsterLook look);
  /// Decodes its picture, which the first `draw` would otherwise do.
  void load(const Context& context) const { context.picture(sheet_); }

  float size() const { return size_; }
  Pose stance(Part strikes, Part guards) const;
  Vec2 mark(Part part, const Pose& pose) const;
  void draw(const Context& context, const Pose& pose, const Dress& dress) const;

 private:
  enum Name : uint8_t { legs, torso, head, weapon, guard };
  struct Piece {
    Rect box;
    Vec2 joint;
  };

  void draw_piece(const Context& context, Name name, const Pose& pose, Colour tint, Vec2 shift = {}) const;

  std::string sheet_;
  std::array<Piece, 5> pieces_{};
  Each<Part, Vec2> marks_{};
  Each<Part, Pose> stances_{};
  float size_ = 1;
  float hover_ = 0;
};

/// Draws pictures as plain shapes of their tint.
constexpr std::string_view silhouette_shader = "games/delve/silhouette.glsl";
/// Where copies of a silhouette go to make a rim.
constexpr std::array<Vec2, 4> rim_shifts{{{-5, -5}, {5, -5}, {-5, 5}, {5, 5}}};

inline HeroPose hero_guarding(std::optional<Part> part) { return part ? poses->guards[*part] : poses->resting; }
void draw_hero(const Context& context, const Hero& hero, const HeroPose& pose, const Dress& dress);
/// With its headgear, about `size` across.
void draw_hero_head(const Context& context, int32_t look, Vec2 centre, float size, bool facing_left = false);
/// What lies behind that head on the map.
Colour token_colour(int32_t look);

}  // namespace clew::delve
