#include "render/looks/curve.hpp"

#include "core/error.hpp"
#include "core/value.hpp"

namespace clew::render {
namespace {

float eased(Easing easing, float share) {
  switch (easing) {
    case Easing::smooth: return ease(share);
    case Easing::in: return share * share;
    case Easing::out: return ease_out(share);
    case Easing::overshoot: return overshoot(share);
    case Easing::arch: return arch(share);
    default: return share;
  }
}

}  // namespace

float Curve::bent(float at, uint32_t channel) const {
  if (keys_.empty()) {
    const float phase = at * rate_ + lag_;
    return base_ + (swing_ != 0 ? swing_ * std::sin(phase) : 0) + (waver_ != 0 ? waver_ * wobble(phase, channel) : 0);
  }
  float value = keys_.front().value;
  for (size_t index = 1; index < keys_.size() && at > keys_[index - 1].at; ++index) {
    const Key& key = keys_[index];
    value = glm::mix(value, key.value, eased(key.easing, progress(at, keys_[index - 1].at, key.at)));
  }
  return value;
}

void read_look(const LookValue& from, Curve& curve) {
  curve = {};
  curve.straight_ = false;
  if (from.value.kind() == Value::Kind::map) {
    const auto field = [](std::string_view name, float& number) { return look_field(name, number, false); };
    return read_fields(
        from, std::array{field("base", curve.base_), field("swing", curve.swing_), field("waver", curve.waver_),
                         field("rate", curve.rate_), field("lag", curve.lag_)});
  }
  if (from.items().front().value.kind() != Value::Kind::list) {
    Vec2 ends{};
    read_look(from, ends);
    curve = {ends.x, ends.y};
    return;
  }
  for (const LookValue& item : from.items()) {
    const std::vector<LookValue> parts = item.items(item.items().size() > 2 ? 3 : 2);
    Curve::Key key;
    read_look(parts[0], key.at);
    read_look(parts[1], key.value);
    if (parts.size() > 2) read_look(parts[2], key.easing);
    if (!curve.keys_.empty() && key.at <= curve.keys_.back().at)
      throw Error("each key must come later than the one before", item.value.line());
    curve.keys_.push_back(key);
  }
}

}  // namespace clew::render
