#include "games/delve/view/figures.hpp"

namespace clew::delve {
namespace {

/// Of hero.svg and items.svg, whose regions are centred on their joints.
constexpr float pixels_a_unit = 1.2F;
/// A weapon is held this far from its lower end.
constexpr float grip = 50;

constexpr Vec2 hips{0, -176};
constexpr Vec2 chest{0, -58};
constexpr Vec2 neck{2, -122};
constexpr Vec2 face{4, -50};
constexpr Vec2 near_shoulder{-36, -102};
constexpr Vec2 far_shoulder{34, -104};
constexpr Vec2 hand{80, 62};
constexpr Vec2 foot{8, 138};
constexpr Vec2 brow{0, -14};

void place(const Context& context, const render::Picture& picture, Vec2 at, Colour tint, float size = 1) {
  context.canvas.picture(picture, Rect::around(at, picture.size() * size / pixels_a_unit), tint);
}

/// One drawing of the hero, in its own colours or as a silhouette.
struct Painter {
  const Context& context;
  const Hero& hero;
  const Pose& pose;
  Colour tint;

  void body(std::string_view region, Vec2 at = {}) const { place(context, context.picture("hero", region), at, tint); }

  void gear(Slot slot, Vec2 at, float size = 1) const {
    if (!hero.in(slot)) return;
    const ItemKind& kind = context.config.kind_of(*hero.in(slot));
    place(context, context.picture("items", name_of(kind.look)), at, tint * rgb(kind.tint), size);
  }

  void joint(Vec2 at, float degrees) const {
    context.canvas.translate(at);
    context.canvas.rotate(degrees * degree);
  }

  float sway() const { return std::sin(context.time * 2.6F); }
  void lean() const { joint(hips + Vec2(0, pose.sink + 2.5F * sway()), pose.body); }

  void legs() const {
    for (const float side : {1.F, -1.F}) {
      const auto saved = context.canvas.save();
      context.canvas.scale({1, 1 + pose.sink / hips.y});
      joint(hips + Vec2(20 * side - 4, 0), -9 * side);
      body("leg");
      gear(Slot::boots, foot);
    }
  }

  void torso() const {
    const auto saved = context.canvas.save();
    lean();
    body("torso", chest);
    gear(Slot::bodyarmor, chest);
    body("clew", {-50, -6});
    gear(Slot::amulet, chest + Vec2(10, -22), 0.6F);
  }

  void head() const {
    const auto saved = context.canvas.save();
    lean();
    joint(neck, pose.head + sway());
    body("head", face);
    joint({}, 3 * std::sin(context.time * 3.4F));
    body("scarf");
    gear(Slot::headgear, face + brow);
  }

  void arm(Slot slot) const {
    const auto saved = context.canvas.save();
    const bool main = slot == Slot::main_hand;
    const float turn = (main ? pose.weapon : pose.guard) + 2 * sway();
    lean();
    joint(main ? far_shoulder : near_shoulder, turn);
    const ItemKind* held = hero.in(slot) ? &context.config.kind_of(*hero.in(slot)) : nullptr;
    const bool shield = held != nullptr && held->type == ItemType::shield;
    if (held != nullptr && !shield) {
      const auto wrist = context.canvas.save();
      joint(hand, main ? 24 : 52);
      gear(slot, {0, grip - context.picture("items", name_of(held->look)).size().y / pixels_a_unit / 2});
    }
    body("arm");
    joint(hand, shield ? -turn : 0);
    shield ? gear(slot, {0, -4}, 0.9F) : gear(Slot::gloves, {-3, 0}, 0.85F);
  }

  void part(Part which) const {
    switch (which) {
      case Part::legs: return legs();
      case Part::torso: return torso();
      case Part::head: return head();
      case Part::arms: return arm(Slot::off_hand);
    }
  }
};

}  // namespace

void draw_hero(const Context& context, const Hero& hero, const Pose& pose, const Dress& dress) {
  const auto lit = [&](Colour glow, const auto& paint) {
    if (glow.a > 0) {
      for (const Vec2 shift : rim_shifts) {
        const auto saved = context.canvas.save();
        context.canvas.translate(shift);
        context.canvas.blend(render::Blend::over);
        use_silhouettes(context.canvas);
        paint(Painter{context, hero, pose, glow});
      }
    }
    paint(Painter{context, hero, pose, dress.tint});
    if (dress.flash.a <= 0) return;
    const auto saved = context.canvas.save();
    use_silhouettes(context.canvas);
    paint(Painter{context, hero, pose, dress.flash});
  };
  const auto part = [&](Part which) {
    lit(dress.glows[index_of(which)], [&](const Painter& painter) { painter.part(which); });
  };
  part(Part::legs);
  lit(dress.glows[index_of(Part::arms)], [](const Painter& painter) { painter.arm(Slot::main_hand); });
  part(Part::torso);
  part(Part::head);
  part(Part::arms);
}

void draw_hero_head(const Context& context, Vec2 centre, float size, bool facing_left) {
  constexpr float across = 116;
  const auto saved = context.canvas.save();
  context.canvas.translate(centre);
  context.canvas.scale(Vec2(facing_left ? -1 : 1, 1) * size / across);
  const Pose still;
  const Painter painter{context, context.state.hero, still, palette->white};
  painter.body("head");
  place(context, context.picture("hero", "scarf"), {0, 58}, palette->white, 0.8F);
  painter.gear(Slot::headgear, brow);
}

}  // namespace clew::delve
