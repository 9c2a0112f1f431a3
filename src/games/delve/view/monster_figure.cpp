#include "content/toml.hpp"
#include "games/delve/view/figures.hpp"

namespace clew::delve {
namespace {

/// The point of figures.toml's stage that a monster stands on.
constexpr Vec2 feet{325, 580};
constexpr std::array<std::string_view, 5> piece_names{"legs", "torso", "head", "weapon", "guard"};
constexpr std::array piece_parts{Part::legs, Part::torso, Part::head, Part::arms, Part::arms};
constexpr Each<Part, float> guard_turns{78, 8, 40, -34};

float number(const Value& list, size_t index) {
  return static_cast<float>(list.as_list().at(index).as_number(-999, 999));
}
Vec2 point(const Value& list, size_t index) { return Vec2(number(list, index), number(list, index + 1)); }

std::string sheet_of(MonsterLook look) { return std::string("monsters/").append(name_of(look)); }

void turn_about(Canvas& canvas, Vec2 joint, float degrees) {
  canvas.translate(joint);
  canvas.rotate(degrees * degree);
  canvas.translate(-joint);
}

Vec2 turned_about(Vec2 spot, Vec2 joint, float degrees) {
  const Vec2 arm = spot - joint;
  return joint + arm * std::cos(degrees * degree) + Vec2(-arm.y, arm.x) * std::sin(degrees * degree);
}

}  // namespace

Pose Pose::towards(const Pose& other, float rate, float dt) const {
  const auto moved = [&](float Pose::*field) { return approach(this->*field, other.*field, rate, dt); };
  return {moved(&Pose::weapon), moved(&Pose::head), moved(&Pose::body), moved(&Pose::sink), moved(&Pose::guard)};
}

Pose Pose::operator+(const Pose& other) const {
  return {weapon + other.weapon, head + other.head, body + other.body, sink + other.sink, guard + other.guard};
}

void read_look(const render::LookValue& from, Pose& pose) {
  const std::array fields{&pose.weapon, &pose.head, &pose.body, &pose.sink, &pose.guard};
  size_t index = 0;
  for (const render::LookValue& item : from.items(fields.size())) read_look(item, *fields[index++]);
}

MonsterFigure::MonsterFigure(MonsterLook look) : sheet_(sheet_of(look)) {
  const Value file = content::toml_asset("games/delve/figures.toml");
  const Value& figure = file.at(name_of(look));
  for (size_t name = 0; name < pieces_.size(); ++name) {
    const Value& piece = figure.at(piece_names[name]);
    const Vec2 corner = point(piece, 0) - feet;
    pieces_[name] = {{corner.x, corner.y, number(piece, 2), number(piece, 3)}, point(piece, 4) - feet};
  }
  for (size_t part = 0; part < parts.size(); ++part) {
    marks_[part] = point(figure.at("marks").as_list().at(part), 0) - feet;
    const Value& pose = figure.at("stances").as_list().at(part);
    stances_[part] = {number(pose, 0), number(pose, 1), number(pose, 2), number(pose, 3)};
  }
  size_ = static_cast<float>(figure.at("size").as_number(0.5, 2));
  hover_ = static_cast<float>(figure.at("hover").as_number(0, 99));
}

Pose MonsterFigure::stance(Part strikes, Part guards) const {
  Pose pose = stances_[index_of(strikes)];
  pose.guard = guard_turns[index_of(guards)];
  return pose;
}

Vec2 MonsterFigure::mark(Part part, const Pose& pose) const {
  Vec2 spot = marks_[index_of(part)];
  if (part == Part::legs) return spot + Vec2(0, std::min(pose.sink, 0.F));
  if (part == Part::head) spot = turned_about(spot, pieces_[head].joint, pose.head);
  if (part == Part::arms) spot = turned_about(spot, pieces_[weapon].joint, pose.weapon);
  return turned_about(spot, pieces_[torso].joint, pose.body) + Vec2(0, pose.sink);
}

void MonsterFigure::draw_piece(const Context& context, Name name, const Pose& pose, Colour tint, Vec2 shift) const {
  Canvas& canvas = context.canvas;
  const auto saved = canvas.save();
  const float breath = std::sin(context.time * 2.3F);
  const float sway = std::sin(context.time * 2.3F - 0.9F);
  canvas.translate(shift + Vec2(0, hover_ * (std::sin(context.time * 1.7F) - 1)));
  if (name != legs) {
    canvas.translate({0, pose.sink + 3 * breath});
    turn_about(canvas, pieces_[torso].joint, pose.body + 0.7F * sway);
    const std::array turns{0.F, 0.F, pose.head + 1.5F * sway, pose.weapon + 3 * sway, pose.guard - 2 * sway};
    turn_about(canvas, pieces_[name].joint, turns[name]);
  } else if (hover_ > 0 || pose.sink < 0) {
    canvas.translate({0, pose.sink});
  } else {
    canvas.scale({1, 1 + pose.sink / pieces_[torso].joint.y});
  }
  canvas.picture(context.picture(sheet_, piece_names[name]), pieces_[name].box, tint);
}

void MonsterFigure::draw(const Context& context, const Pose& pose, const Dress& dress) const {
  constexpr std::array order{legs, torso, head, weapon, guard};
  constexpr Vec2 back_light{5, -4};
  const auto as_silhouettes = [&](const auto& paint) {
    const auto saved = context.canvas.save();
    context.canvas.shade(silhouette_shader);
    for (const Name name : order) paint(name);
  };
  if (dress.trim.a > 0) as_silhouettes([&](Name name) { draw_piece(context, name, pose, dress.trim, back_light); });
  for (const Name name : order) {
    const Colour glow = dress.glows[index_of(piece_parts[name])];
    if (glow.a > 0) {
      const auto saved = context.canvas.save();
      context.canvas.shade(silhouette_shader);
      for (const Vec2 shift : rim_shifts) draw_piece(context, name, pose, glow, shift);
    }
    draw_piece(context, name, pose, dress.tint * dress.stains[index_of(piece_parts[name])]);
    if (glow.a > 0) {
      const auto saved = context.canvas.save();
      context.canvas.blend(render::Blend::add);
      draw_piece(context, name, pose, faded(glow, 0.3F));
    }
  }
  if (dress.flash.a > 0) as_silhouettes([&](Name name) { draw_piece(context, name, pose, dress.flash); });
}

}  // namespace clew::delve
