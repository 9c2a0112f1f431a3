#include "net/rollback.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace clew::net {
namespace {

/// A guess may put an event at another tick or spot, and it is still the same one.
std::string identity_of(const sim::Event& event) {
  std::string name(event.name);
  for (const char* key : {"id", "seat"}) {
    if (const Value* which = event.details.find(key)) name += " " + to_json(*which);
  }
  return name;
}

}  // namespace

Rollback::Rollback(const sim::GameDefinition& game, const sim::Setup& setup, const sim::Skills& bots,
                   std::optional<sim::Seat> own)
    : confirmed_(game.rules, setup),
      bots_(game, setup, bots, setup.seed),
      own_(own),
      shown_(confirmed_.game().clone()) {}

int32_t Rollback::known() const {
  int32_t least = sim::longest_run;
  for (const sim::Seat seat : sim::both_seats) {
    if (!bots_.has(seat)) least = std::min(least, inputs[seat].size());
  }
  return least;
}

/// Past the last that has come, a seat is taken to hold what it held, and to turn and choose nothing.
sim::Inputs Rollback::inputs_at(int32_t place) const {
  sim::Inputs both;
  for (const sim::Seat seat : sim::both_seats) {
    const int32_t count = inputs[seat].size();
    if (count == 0) continue;
    const sim::Input& last = inputs[seat][std::min(place, count - 1)].front();
    both[seat] =
        place < count ? last : sim::Input{.buttons = last.buttons, .stick_x = last.stick_x, .stick_y = last.stick_y};
    if (both[seat].request == sim::Request::quit) return sim::Inputs::asking(sim::Request::quit);
  }
  return both;
}

void Rollback::tell(const sim::Game& game, std::vector<Told>& already, std::vector<Told>& met, int32_t place) {
  const std::vector<sim::Event> events = game.events();
  for (size_t index = 0; index < events.size(); ++index) {
    met.push_back({place, identity_of(events[index])});
    const auto found = std::ranges::find(already, met.back().name, &Told::name);
    if (found == already.end()) {
      shown_->take_event(game, index);
    } else {
      already.erase(found);
    }
  }
}

void Rollback::confirm(int32_t end) {
  std::vector<Told> met;
  for (int32_t place = confirmed_.inputs().size(); place < end && !confirmed_.game().over(); ++place) {
    const sim::Inputs people = inputs_at(place);
    confirmed_.step(people.request() == sim::Request::none ? bots_.decide(confirmed_.game(), people) : people);
    tell(confirmed_.game(), told_, met, place);
  }
  // These never happened.
  std::erase_if(told_, [&](const Told& it) { return it.place < confirmed_.inputs().size() - longest_guess; });
}

int32_t Rollback::guess(int32_t end, bool shows) {
  const std::unique_ptr<sim::Game> game = confirmed_.game().clone();
  std::vector<Told> met;
  int32_t place = confirmed_.inputs().size();
  for (; place < end && !game->over(); ++place) {
    game->step(inputs_at(place));
    if (shows) {
      tell(*game, told_, met, place);
    } else if (game->over() || std::ranges::any_of(game->events(), &sim::Event::milestone)) {
      break;
    }
  }
  told_.insert(told_.end(), met.begin(), met.end());
  if (shows) shown_->take_state(*game);
  return place;
}

bool Rollback::advance(const Decide& decide) {
  if (shown_->over()) return false;
  if (own_ && inputs[*own_].size() == place_ && place_ - known() < longest_guess) inputs[*own_].add(decide());
  const int32_t end = std::min(place_ + 1, own_ ? inputs[*own_].size() : known());
  const int32_t confirmed_before = confirmed_.inputs().size();
  shown_->drop_events();
  confirm(std::min(end, known()));
  if (confirmed_.inputs().size() >= end || confirmed_.game().over()) {
    shown_->take_state(confirmed_.game());
    place_ = confirmed_.inputs().size();
    return place_ != confirmed_before;
  }
  const int32_t reach = guess(end, false);
  if (reach == place_ && confirmed_.inputs().size() == confirmed_before) return false;
  place_ = guess(reach, true);
  return true;
}

void Rollback::jump() {
  confirm(known());
  told_.clear();
  shown_->drop_events();
  shown_->take_state(confirmed_.game());
  place_ = confirmed_.inputs().size();
}

}  // namespace clew::net
