#include "games/delve/view/pose_motion.hpp"

#include "stage/view/inertia.hpp"

namespace clew::delve {
namespace {

struct PoseSprings {
  stage::Springiness trunk, hands, weapon, head;
  CLEW_FIELDS(trunk, hands, weapon, head)
};

const render::Looks<PoseSprings> pose_springs{"games/delve/looks/pose_springs.toml"};

}  // namespace

HeroPose HeroPose::between(const HeroPose& other, float share) const {
  const auto mixed = [&](auto HeroPose::*field) { return glm::mix(this->*field, other.*field, share); };
  return {mixed(&HeroPose::weapon_hand), mixed(&HeroPose::guard_hand), mixed(&HeroPose::blade),
          mixed(&HeroPose::head),        mixed(&HeroPose::body),       mixed(&HeroPose::sink),
          mixed(&HeroPose::stride),      mixed(&HeroPose::shout)};
}

void spring_pose(HeroPose& pose, HeroPose& speed, const HeroPose& target, float haste, float dt) {
  const auto move = [&](auto HeroPose::*field, stage::Springiness how) {
    stage::spring(pose.*field, speed.*field, target.*field, {how.rate * haste, how.damping}, dt);
  };
  for (const auto field : {&HeroPose::body, &HeroPose::sink, &HeroPose::stride, &HeroPose::shout})
    move(field, pose_springs->trunk);
  for (const auto hand : {&HeroPose::weapon_hand, &HeroPose::guard_hand}) move(hand, pose_springs->hands);
  move(&HeroPose::blade, pose_springs->weapon);
  move(&HeroPose::head, pose_springs->head);
}

void spring_pose(Pose& pose, Pose& speed, const Pose& target, float haste, float dt) {
  const auto move = [&](float Pose::*field, stage::Springiness how) {
    stage::spring(pose.*field, speed.*field, target.*field, {how.rate * haste, how.damping}, dt);
  };
  for (const auto field : {&Pose::body, &Pose::sink}) move(field, pose_springs->trunk);
  move(&Pose::guard, pose_springs->hands);
  move(&Pose::weapon, pose_springs->weapon);
  move(&Pose::head, pose_springs->head);
}

}  // namespace clew::delve
