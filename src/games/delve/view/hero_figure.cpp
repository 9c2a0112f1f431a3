#include <cmath>

#include "games/delve/view/figures.hpp"

namespace clew::delve {
namespace {

struct Outfit {
  Colour skin, sleeves, cape;
  std::string_view head, torso;
  CLEW_FIELDS(skin, sleeves, cape, head, torso)
};

struct Livery {
  static constexpr bool has_defaults = true;

  Colour scarf{}, token{};
  /// In place of the outfit's cape and sleeves.
  std::optional<Colour> cloth;
  CLEW_FIELDS(scarf, token, cloth)
};

struct HeroLooks {
  std::array<Livery, 4> liveries;
  render::Each<Calling, Outfit> outfits;
  Vec2 hips{}, chest{}, neck{}, face{}, brow{}, belt{}, amulet{}, cape_clasp{}, cape{}, sole{}, small_scarf{};
  /// The weapon's side, and then the guard's.
  std::array<Vec2, 2> shoulders{}, hip_joints{};
  float arm_bone = 0, leg_bone = 0, ankle = 0, grip = 0, off_blade = 0, amulet_size = 0, glove_size = 0,
        head_across = 0;
  Vec2 shield_size{};
  Curve breath, rocking, nod, scarf, blink, hand_across, hand_down, blade_sway;
  render::Measure cape_turn;
  CLEW_FIELDS(liveries, outfits, hips, chest, neck, face, brow, belt, amulet, cape_clasp, cape, sole, small_scarf,
              shoulders, hip_joints, arm_bone, leg_bone, ankle, grip, off_blade, amulet_size, glove_size, head_across,
              shield_size, breath, rocking, nod, scarf, blink, hand_across, hand_down, blade_sway, cape_turn)
};

const render::Looks<HeroLooks> hero_looks{"games/delve/looks/hero.toml"};

const Livery& livery_of(int32_t look) {
  return hero_looks->liveries[static_cast<size_t>(look) % hero_looks->liveries.size()];
}

/// Of hero.svg and items.svg.
constexpr float pixels_a_unit = 1.2F;
constexpr float seconds_between_blinks = 3.7F;

/// The elbow or the knee between two bones of one length. `side` is 1 for one that bends clockwise of the straight way.
Vec2 bend_between(Vec2 from, Vec2 to, float bone, float side) {
  const Vec2 half = (to - from) / 2.F;
  const float length = std::max(glm::length(half), 1.F);
  return from + half + side * Vec2(-half.y, half.x) / length * std::sqrt(std::max(bone * bone - length * length, 0.F));
}

/// One drawing of the hero, in its own colours or as a silhouette.
struct Painter {
  const Context& context;
  const Hero& hero;
  const HeroPose& pose;
  Colour tint;
  bool silhouette = false;

  const Outfit& outfit() const { return hero_looks->outfits[hero.build ? hero.build->calling : Calling::warden]; }

  void place(const render::Picture& picture, Vec2 at, Colour dye, Vec2 size) const {
    context.canvas.picture(picture, Rect::around(at, picture.size() * size / pixels_a_unit),
                           silhouette ? tint : tint * dye);
  }

  void body(std::string_view region, Vec2 at = {}, Colour dye = Colour(1)) const {
    place(context.picture("hero", region), at, dye, Vec2(1));
  }

  void gear(Slot slot, Vec2 at, Vec2 size = Vec2(1)) const {
    if (!hero.in(slot)) return;
    const ItemKind& kind = context.config.kind_of(*hero.in(slot));
    place(context.picture("items", name_of(kind.look)), at, rgb(kind.tint), size);
  }

  void joint(Vec2 at, float degrees) const {
    context.canvas.translate(at);
    context.canvas.rotate(degrees * degree);
  }

  void bone(std::string_view region, Vec2 from, Vec2 to, Colour dye = Colour(1)) const {
    const auto saved = context.canvas.save();
    joint((from + to) / 2.F, std::atan2(from.x - to.x, to.y - from.y) / degree);
    body(region, {}, dye);
  }

  Vec2 hips() const {
    return hero_looks->hips + Vec2(hero_looks->rocking(context.time), pose.sink + hero_looks->breath(context.time));
  }
  void lean() const { joint(hips(), pose.body); }

  void cape() const {
    const auto saved = context.canvas.save();
    lean();
    joint(hero_looks->cape_clasp, hero_looks->cape_turn({{"stride", pose.stride}, {"time", context.time}}));
    body("cape", hero_looks->cape, livery_of(context.look).cloth.value_or(outfit().cape));
  }

  void legs() const {
    for (const size_t side : {0, 1}) {
      const Vec2 hip = hips() + hero_looks->hip_joints[side];
      const Vec2 ankle{side == 0 ? pose.stride : -pose.stride, hero_looks->ankle};
      const Vec2 knee = bend_between(hip, ankle, hero_looks->leg_bone, -1);
      bone("shin", knee, ankle);
      bone("thigh", hip, knee);
      hero.in(Slot::boots) ? gear(Slot::boots, ankle + hero_looks->sole) : body("foot", ankle + hero_looks->sole);
    }
  }

  void torso() const {
    const auto saved = context.canvas.save();
    lean();
    body(outfit().torso, hero_looks->chest);
    gear(Slot::bodyarmor, hero_looks->chest);
    body("clew", hero_looks->belt);
    gear(Slot::amulet, hero_looks->amulet, Vec2(hero_looks->amulet_size));
  }

  void face(Vec2 at) const {
    body(outfit().head, at);
    if (hero_looks->blink(std::fmod(context.time, seconds_between_blinks)) > 0) body("lids", at, outfit().skin);
    if (2 * pose.shout > 1) body("shout", at);
  }

  void head() const {
    const auto saved = context.canvas.save();
    lean();
    joint(hero_looks->neck, pose.head + hero_looks->nod(context.time));
    face(hero_looks->face);
    {
      const auto fluttering = context.canvas.save();
      joint({}, hero_looks->scarf(context.time));
      body("scarf", {}, livery_of(context.look).scarf);
    }
    gear(Slot::headgear, hero_looks->face + hero_looks->brow);
  }

  void arm(Slot slot) const {
    const auto saved = context.canvas.save();
    lean();
    const size_t side = slot == Slot::main_hand ? 0 : 1;
    const float time = context.time + static_cast<float>(side);
    const Vec2 hand = (side == 0 ? pose.weapon_hand : pose.guard_hand) +
                      Vec2(hero_looks->hand_across(time), hero_looks->hand_down(time));
    // The shoulder comes forward for a hand that is out of reach.
    const Vec2 to_shoulder = hero_looks->shoulders[side] - hand;
    const Vec2 shoulder = hand + to_shoulder * std::min(1.F, 2 * hero_looks->arm_bone / glm::length(to_shoulder));
    const Vec2 elbow = bend_between(shoulder, hand, hero_looks->arm_bone, 1);
    const Colour sleeve = livery_of(context.look).cloth.value_or(outfit().sleeves);
    bone("upper_arm", shoulder, elbow, sleeve);
    bone("forearm", elbow, hand, sleeve);
    const ItemKind* held = hero.in(slot) ? &context.config.kind_of(*hero.in(slot)) : nullptr;
    if (held != nullptr && held->type == ItemType::shield) return gear(slot, hand, hero_looks->shield_size);
    if (held != nullptr) {
      const auto wrist = context.canvas.save();
      joint(hand, (side == 0 ? pose.blade : hero_looks->off_blade) + hero_looks->blade_sway(time));
      gear(slot, {0, hero_looks->grip - context.picture("items", name_of(held->look)).size().y / pixels_a_unit / 2});
    }
    joint(hand, std::atan2(hand.y - elbow.y, hand.x - elbow.x) / degree);
    hero.in(Slot::gloves) ? gear(Slot::gloves, {}, Vec2(hero_looks->glove_size)) : body("hand", {}, outfit().skin);
  }
};

}  // namespace

HeroPose HeroPose::towards(const HeroPose& other, float rate, float dt) const {
  const float share = approach(0.F, 1.F, rate, dt);
  const auto moved = [&](auto HeroPose::*field) { return glm::mix(this->*field, other.*field, share); };
  return {moved(&HeroPose::weapon_hand), moved(&HeroPose::guard_hand), moved(&HeroPose::blade),
          moved(&HeroPose::head),        moved(&HeroPose::body),       moved(&HeroPose::sink),
          moved(&HeroPose::stride),      moved(&HeroPose::shout)};
}

void draw_hero(const Context& context, const Hero& hero, const HeroPose& pose, const Dress& dress) {
  const auto layer = [&](Colour glow, const auto& paint) {
    const auto as_silhouette = [&](Colour colour, Vec2 shift) {
      const auto saved = context.canvas.save();
      context.canvas.translate(shift);
      context.canvas.shade(silhouette_shader);
      paint(Painter{context, hero, pose, colour, true});
    };
    if (glow.a > 0) {
      for (const Vec2 shift : rim_shifts) as_silhouette(glow, shift);
    }
    paint(Painter{context, hero, pose, dress.tint});
    if (dress.flash.a > 0) as_silhouette(dress.flash, {});
  };
  const auto glow = [&](Part part) { return dress.glows[index_of(part)]; };
  layer(Colour(0), [](const Painter& painter) { painter.cape(); });
  layer(glow(Part::legs), [](const Painter& painter) { painter.legs(); });
  layer(glow(Part::arms), [](const Painter& painter) { painter.arm(Slot::main_hand); });
  layer(glow(Part::torso), [](const Painter& painter) { painter.torso(); });
  layer(glow(Part::head), [](const Painter& painter) { painter.head(); });
  layer(glow(Part::arms), [](const Painter& painter) { painter.arm(Slot::off_hand); });
}

Colour token_colour(int32_t look) { return livery_of(look).token; }

void draw_hero_head(const Context& context, int32_t look, Vec2 centre, float size, bool facing_left) {
  const auto saved = context.canvas.save();
  context.canvas.translate(centre);
  context.canvas.scale(Vec2(facing_left ? -1 : 1, 1) * size / hero_looks->head_across);
  const Painter painter{context, context.state.hero, poses->resting, palette->white};
  painter.face({});
  painter.place(context.picture("hero", "scarf"), hero_looks->small_scarf, livery_of(look).scarf, Vec2(0.7F));
  painter.gear(Slot::headgear, hero_looks->brow);
}

}  // namespace clew::delve
