#include "games/deep/view/finale.hpp"

#include "games/deep/view/brush.hpp"
#include "maze/distances.hpp"
#include "render/canvas/polygon.hpp"

namespace clew::deep {
namespace {

/// The file explains the fields.
struct FinaleLooks {
  float dying_seconds = 0, settling_seconds = 0, longest_hold = 0, visitor_speed = 0;
  render::Curve swim_seconds, dawn, dance_turn, dance_reach;
  render::Measure visitor_reach;
  render::Each<Medal, std::optional<std::vector<Kind>>> friends;
  int hunters = 0;
  CLEW_FIELDS(dying_seconds, settling_seconds, longest_hold, visitor_speed, swim_seconds, dawn, dance_turn, dance_reach,
              visitor_reach, friends, hunters)
};

const render::Looks<FinaleLooks> finale_looks{"games/deep/looks/finale.toml"};

/// Homecoming has no medals, but ends in their colours: gold at the goal, and else one less for each reef short of it.
Medal colour_of_ending(const State& state) {
  if (!state.homecoming) return eggs_left(state) == 0 ? Medal::gold : medal_for(state.collected);
  return state.homecoming->fate == Fate::goal ? Medal::gold : every<Medal>[index_of(state.homecoming->reef)];
}

/// In Homecoming the string is lost with the fish, and counts only if it was swum home.
bool comes_home(const Config& config, const State& state, sim::Outcome outcome) {
  if (state.hunt) return false;
  if (config.trial) return outcome == sim::Outcome::won && state.fish.hp > 0;
  if (state.homecoming) return state.fish.hp > 0 && state.homecoming->fate;
  return state.fish.hp > 0 || state.collected > 0;
}

}  // namespace

Finale::Finale(const Config& config, const State& last, sim::Outcome outcome)
    : alive_(last.fish.hp > 0),
      colour_(colour_of_ending(last)),
      way_{to_vec(last.fish.at)},
      sets_off_(alive_ ? 0 : finale_looks->dying_seconds) {
  if (comes_home(config, last, outcome)) find_way_home(config.reef, last.fish.at);
  seconds_ = arrives_ + finale_looks->settling_seconds;
  if (goes_home()) {
    visitors_ = finale_looks->friends[colour_].value_or(std::vector<Kind>());
  } else if (!alive_) {
    const Kind killer = last.last_hit_by.value_or(Kind::angler);
    visitors_.assign(finale_looks->hunters, is_hunter(killer) ? killer : Kind::angler);
    colour_ = Medal::none;
  }
}

void Finale::find_way_home(const Reef& reef, Point from) {
  maze::Flood flood;
  flood.spread(
      reef.walls.area(), maze::tile_at(from), [&](Tile here, Tile there) { return can_swim(reef, here, there); },
      [&](Tile tile) { return tile == reef.home; });
  const maze::Path path = flood.path_to(reef.home);
  for (size_t index = 1; index + 1 < path.size(); ++index) way_.push_back(place_of(path[index]));
  way_.push_back(place_of(reef.home));
  arrives_ = sets_off_ + finale_looks->swim_seconds(static_cast<float>(way_.size()));
  way_ = render::spline(way_, 4);
}

bool Finale::is_playing() const { return age_ < std::min(seconds_, finale_looks->longest_hold); }

Vec2 Finale::leader() const {
  if (!goes_home()) return way_.front();
  const float exact = ease(progress(age_, sets_off_, arrives_)) * (way_.size() - 1);
  const auto index = static_cast<size_t>(exact);
  return glm::mix(way_[index], way_[std::min(index + 1, way_.size() - 1)], exact - index);
}

Vec2 Finale::dancer() const {
  return leader() + along(finale_looks->dance_turn(rested())) * finale_looks->dance_reach(rested());
}

Vec2 Finale::place_of_visitor(size_t index, float seconds_ahead) const {
  const float age = rested() + seconds_ahead;
  const float turn = tau * static_cast<float>(index) / static_cast<float>(visitors_.size());
  // The ring is wider than it is tall, as the part of the screen that stays clear is.
  constexpr Vec2 oval{1.3F, 1};
  return way_.back() + along(turn - age * finale_looks->visitor_speed) * oval *
                           finale_looks->visitor_reach({{"age", age}, {"wave", age + 2 * turn}});
}

float Finale::snuffed() const { return alive_ ? 0 : ease(progress(age_, 0, finale_looks->dying_seconds)); }

float Finale::dawn() const { return finale_looks->dawn(rested()); }

}  // namespace clew::deep
