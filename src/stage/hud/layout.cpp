#include "stage/hud/layout.hpp"

#include "core/error.hpp"
#include "ui/widgets.hpp"

namespace clew::stage {
namespace {

constexpr float hud_margin = 15;
constexpr float hud_gap = 6;
constexpr float pause_side = 54;
constexpr float pause_margin = 11;
constexpr float thumb_side = 244;
/// A unit is tiny on a phone.
constexpr float least_zoom_on_a_phone = 1.35F;
constexpr float least_zoom = 0.5F;
/// Words would sooner cover the middle than be smaller than this.
constexpr float least_easy_zoom = 0.7F;
constexpr float zoom_step = 0.95F;
constexpr float passing_zoom_step = 0.85F;

// In shares of the area. Panels shrink to their plain size to keep off the action, and further to keep off the
// middle, where the player is.
constexpr Rect wide_action{0.36F, 0.4F, 0.28F, 0.38F};
constexpr Rect upright_action{0, 0.24F, 1, 0.54F};
constexpr Rect hud_middle{0.45F, 0.45F, 0.1F, 0.13F};

/// Of the height, for each thing that comes and goes, so that there is room for all three.
constexpr float tallest_passing = 0.17F;
/// Words wrap to these shares of the width before they shrink, and so may fit between the thumbs or two panels.
constexpr std::array wrapping_widths{1.F, 0.66F, 0.45F, 0.36F};

bool is_touched(const ui::Ui& ui) { return ui.devices().last_used() == ui::Device::touch; }

}  // namespace

void HudLayout::begin() {
  area_ = ui_.canvas().bounds();
  unit_ = ui_.canvas().pixels_per_unit();
  origin_ = ui_.canvas().to_pixels(Vec2(0));
  places_.clear();
  last_.reset();
  if (!is_touched(ui_)) return;
  pause_button();
  Rect foot = Rect(area_).take_bottom(thumb_side);
  if (left_thumb) places_.push_back({HudRole::thumb, foot.take_left(thumb_side)});
  if (right_thumb) places_.push_back({HudRole::thumb, foot.take_right(thumb_side)});
}

float HudLayout::wanted_zoom() const {
  return std::max(ui_.text_scale, is_upright() || is_touched(ui_) ? least_zoom_on_a_phone : 1);
}

Rect HudLayout::share_of_area(Rect shares) const {
  const Vec2 corner = area_.at(shares.x, shares.y);
  return {corner.x, corner.y, shares.w * area_.w, shares.h * area_.h};
}

std::optional<Rect> HudLayout::find_room(HudRole role, Vec2 anchor, Vec2 size, Rect spared,
                                         std::span<const float> edges) const {
  const Rect room = area_.inset(role == HudRole::pause ? pause_margin : hud_margin);
  const Vec2 least = room.at(0, 0);
  const Vec2 most = room.at(1, 1) - size;
  if (most.x < least.x || most.y < least.y) return std::nullopt;
  const Vec2 wanted = glm::clamp(area_.at(anchor.x, anchor.y) - size / 2.F, least, most);

  std::vector<float> lefts{wanted.x};
  std::vector<float> tops{wanted.y, spared.y - size.y - hud_gap, spared.bottom() + hud_gap};
  for (const HudPlace& other : places_) {
    tops.insert(tops.end(), {other.rect.y - size.y - hud_gap, other.rect.bottom() + hud_gap});
    // The pause button and the panels at the right stand side by side.
    if (anchor.x == 1 && (role == HudRole::pause || other.role == HudRole::pause))
      lefts.push_back(other.rect.x - size.x - hud_gap);
  }
  for (const float edge : edges) lefts.insert(lefts.end(), {edge + hud_gap, edge - size.x - hud_gap});
  std::ranges::sort(lefts, {}, [&](float left) { return std::abs(left - wanted.x); });
  std::ranges::stable_sort(tops, {}, [&](float top) { return std::abs(top - wanted.y); });
  for (const float top : tops) {
    // A panel stays in its own half.
    const bool strays = role == HudRole::panel && std::abs(top - wanted.y) > area_.h / 2;
    // A banner shrinks sooner than drop below the middle, onto what the player has walked up to.
    const bool drops = role == HudRole::banner && spared.h > 0 && wanted.y < spared.y && top > spared.y;
    if (top < least.y || top > most.y || strays || drops) continue;
    for (const float left : lefts) {
      const Rect rect{left, top, size.x, size.y};
      const auto is_in_the_way = [&](const HudPlace& it) { return it.rect.inset(-hud_gap / 2).overlaps(rect); };
      if (left >= least.x && left <= most.x && !rect.overlaps(spared) && std::ranges::none_of(places_, is_in_the_way))
        return rect;
    }
  }
  return std::nullopt;
}

void HudLayout::reserve(Rect rect) {
  const Rect pixels = ui_.canvas().to_pixels(rect);
  places_.push_back({HudRole::panel, Rect::around((pixels.centre() - origin_) / unit_, pixels.size() / unit_)});
}

bool HudLayout::try_panels(std::span<const Request> requests, float zoom, Rect spared) {
  // A view that lays itself out may fill a whole side, and a panel then stands beside its parts.
  std::vector<float> edges;
  for (const HudPlace& place : places_) {
    if (place.role == HudRole::panel && place.panel == nullptr) edges.push_back(place.rect.right());
  }
  bool all_fit = true;
  for (const Request& request : requests) {
    const Panel& panel = *request.panel;
    const Vec2 anchor = is_upright() ? panel.upright.value_or(panel.anchor) : panel.anchor;
    const float own_zoom = std::min({zoom, panel.most_zoom, (area_.w - 2 * hud_margin - 1) / request.size.x});
    const std::optional<Rect> rect = find_room(HudRole::panel, anchor, request.size * own_zoom, spared, edges);
    places_.push_back({HudRole::panel, rect.value_or(Rect{}), own_zoom, anchor, &panel});
    all_fit = all_fit && rect;
  }
  return all_fit;
}

void HudLayout::arrange(std::span<const Request> own) {
  std::vector<Request> requests(own.begin(), own.end());
  if (last_) requests.push_back(*std::exchange(last_, std::nullopt));
  const size_t before = places_.size();
  const auto fits = [&](float zoom, Rect spared) {
    places_.resize(before);
    return try_panels(requests, zoom, share_of_area(spared));
  };
  float zoom = wanted_zoom();
  while (zoom > 1 && !fits(zoom, is_upright() ? upright_action : wide_action)) zoom *= zoom_step;
  if (zoom > 1) return;
  zoom = 1;
  while (!fits(zoom, hud_middle) && zoom > least_zoom) zoom *= zoom_step;
}

Rect HudLayout::pause_button() {
  const auto placed = std::ranges::find(places_, HudRole::pause, &HudPlace::role);
  if (placed != places_.end()) return placed->rect;
  const Rect corner = area_.inset(pause_margin).take_top(pause_side).take_right(pause_side);
  const Rect rect = find_room(HudRole::pause, {1, 0}, corner.size(), {}).value_or(corner);
  places_.push_back({HudRole::pause, rect});
  return rect;
}

std::optional<Rect> HudLayout::find_room_for_words(HudRole role, Vec2 anchor, const Measurer& measure, float zoom,
                                                   Rect spared, std::span<const float> edges) const {
  std::optional<Rect> best;
  const auto distance = [&](Rect rect) { return std::abs(rect.at(0, anchor.y).y - area_.at(0, anchor.y).y); };
  for (const float share : wrapping_widths) {
    const Vec2 size = measure((area_.w * share - 2 * hud_margin - 1) / zoom) * zoom;
    if (zoom > 1 && size.y > tallest_passing * area_.h) break;
    const std::optional<Rect> rect = find_room(role, anchor, size, spared, edges);
    if (rect && (!best || distance(*rect) + rect->h < distance(*best) + best->h)) best = rect;
    if (best && distance(*best) <= best->h) break;
  }
  return best;
}

std::optional<HudPlace> HudLayout::fit(HudRole role, Vec2 anchor, const Measurer& measure) {
  pause_button();
  // Where there is no room in line with the anchor, it stands beside something that is in the way.
  std::vector<float> aside;
  for (const HudPlace& other : places_) aside.insert(aside.end(), {other.rect.x, other.rect.right()});
  const auto shrinking = [&](float from, float to, Rect spared,
                             std::span<const float> edges) -> std::optional<HudPlace> {
    float zoom = from;
    while (zoom >= to) {
      if (const std::optional<Rect> rect = find_room_for_words(role, anchor, measure, zoom, spared, edges))
        return places_.emplace_back(HudPlace{role, *rect, zoom, anchor});
      zoom = zoom > 1 ? std::max(zoom * passing_zoom_step, 1.F) : zoom * passing_zoom_step;
    }
    return std::nullopt;
  };
  std::optional<HudPlace> place = shrinking(wanted_zoom(), least_easy_zoom, share_of_area(hud_middle), {});
  if (!place) place = shrinking(wanted_zoom(), least_easy_zoom, share_of_area(hud_middle), aside);
  if (!place) place = shrinking(1, least_easy_zoom, {}, aside);
  return place ? place : shrinking(least_easy_zoom, least_zoom, {}, aside);
}

bool HudLayout::has_place_for(const Panel& panel) const {
  return std::ranges::any_of(places_, [&](const HudPlace& it) { return it.panel == &panel && it.rect.w > 0; });
}

const HudPlace& HudLayout::place_of(const Panel& panel) const {
  const auto found = std::ranges::find(places_, &panel, &HudPlace::panel);
  require(found != places_.end(), "a panel of the HUD was drawn without being arranged");
  return *found;
}

HudLayout::Inside HudLayout::enter(const HudPlace& place) const {
  render::Canvas& canvas = ui_.canvas();
  const auto move_in = [&] {
    canvas.translate(place.rect.at(0, 0));
    canvas.scale(place.zoom);
    if (place.rect.w <= 0) canvas.fade(0);
    return Rect{0, 0, place.rect.w / place.zoom, place.rect.h / place.zoom};
  };
  // The members are made in order: the canvas is saved first, and then moved.
  return {canvas.save(), move_in()};
}

HudLayout::Inside HudLayout::enter(const Panel& panel, render::Inputs inputs) const {
  const HudPlace& place = place_of(panel);
  {
    const Inside inside = enter(place);
    if (panel.plate) ui::plate(ui_, inside.box);
    panel.shapes.draw(ui_.canvas(), art_, inside.box, inputs);
  }
  return enter(place);
}

Rect HudLayout::clear() const {
  Vec2 low = area_.at(0, 0);
  float right = area_.right();
  for (const HudPlace& place : places_) {
    if (place.panel == nullptr || place.anchor.y > 0) continue;
    if (is_upright() || (place.anchor.x > 0 && place.anchor.x < 1))
      low.y = std::max(low.y, place.rect.bottom() + hud_margin);
    else if (place.anchor.x == 0)
      low.x = std::max(low.x, place.rect.right());
    else
      right = std::min(right, place.rect.x);
  }
  return {low.x, low.y, right - low.x, area_.bottom() - low.y};
}

}  // namespace clew::stage
