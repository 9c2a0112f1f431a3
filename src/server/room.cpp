#include "server/room.hpp"

#include <algorithm>
#include <utility>

#include "bots/limits.hpp"
#include "catalog/game_list.hpp"
#include "server/limits.hpp"
#include "store/calendar.hpp"

namespace clew::server {
namespace {

using net::Cause;

constexpr double seconds_of_countdown = 4;
/// In seconds. A link can be dead for a while before the server knows.
constexpr double telling_silence = 5;

/// A race is of a mode for one, so `race` is the default mode here.
net::Plan checked(net::Plan plan) {
  try {
    const sim::Rulebook& rules = catalog::game_named(plan.game).rules;
    plan.game = rules.id;
    if (plan.mode.empty() || plan.mode == sim::race_mode) plan.mode = rules.modes().front();
    rules.require_mode(rules.latest(), plan.mode);
    require(plan.bots.size() < net::most_players, "a room has up to 7 bots");
    for (const std::string& skill : plan.bots)
      require(from_name<bots::Skill>(skill).has_value(), "a bot is of no known skill");
    return plan;
  } catch (const Error& error) {
    throw Refused(Cause::not_now, error.cause());
  }
}

}  // namespace

Room::Room(Outlet& outlet, std::string code, const net::Plan& plan)
    : outlet_(outlet), code_(std::move(code)), plan_(checked(plan)) {}

Room::Member& Room::member(Peer peer) {
  const auto found = std::ranges::find_if(members_, [&](const Member& it) { return it.peer == peer; });
  if (found == members_.end()) throw Refused(Cause::no_room, "you are in no room");
  return *found;
}

const Room::Member& Room::host() const {
  return *std::ranges::min_element(members_, {}, [](const Member& it) { return std::pair(!it.peer, it.arrival); });
}

void Room::require_host(Peer peer) {
  if (&member(peer) != &host()) throw Refused(Cause::not_now, "only the host can do that");
  if (is_playing()) throw Refused(Cause::not_now, "a match is being played");
}

size_t Room::count(bool watching) const { return std::ranges::count(members_, watching, &Member::watching); }

std::optional<Peer> Room::admit(Peer peer, const net::Hello& who) {
  // The same program is back, or else the same player in a new one.
  auto place = std::ranges::find_if(
      members_, [&](const Member& it) { return it.who.token == who.token && it.who.session == who.session; });
  const bool remembers_match = place != members_.end();
  if (place == members_.end())
    place =
        std::ranges::find_if(members_, [&](const Member& it) { return it.who.token == who.token && seems_gone(it); });
  if (place == members_.end()) {
    const bool watching = count(false) >= net::most_players;
    if (watching && count(true) >= net::most_watchers) throw Refused(Cause::full, "the room is full");
    place = members_.insert(members_.end(), {.arrival = ++arrivals_, .watching = watching});
  }
  place->who = who;
  const std::optional<Peer> before = std::exchange(place->peer, peer);
  tell_state();
  if (is_playing() || (remembers_match && place->saw_match)) tell_match(*place);
  return before;
}

bool Room::seems_gone(const Member& member) const {
  return !member.peer || (member.seat && relay_ && is_playing() &&
                          relay_->silence_of(*member.seat, outlet_.seconds()) > telling_silence);
}

void Room::drop(Peer peer) {
  Member& gone = member(peer);
  gone.peer.reset();
  gone.away_since = outlet_.seconds();
  tell_state();
}

void Room::remove(const Member& leaver) {
  const std::optional<int32_t> seat = leaver.seat;
  members_.erase(members_.begin() + (&leaver - members_.data()));
  if (seat) end_seat(*seat);
  tell_state();
}

void Room::act(Peer peer, net::Deed deed) {
  Member& own = member(peer);
  if (deed == net::Deed::leave) return remove(own);
  if (deed == net::Deed::start) {
    require_host(peer);
    return start();
  }
  const bool watching = deed == net::Deed::watch;
  if (watching == own.watching) return;
  if (count(watching) >= (watching ? net::most_watchers : net::most_players))
    throw Refused(Cause::not_now, "there is no place left");
  own.watching = watching;
  tell_state();
}

void Room::choose(Peer peer, const net::Plan& plan) {
  require_host(peer);
  plan_ = checked(plan);
  tell_state();
}

void Room::say(Peer peer, net::Phrase phrase) {
  Member& own = member(peer);
  if (outlet_.seconds() - own.said_at < seconds_between_sayings) return;
  own.said_at = outlet_.seconds();
  tell_all(net::Say{phrase, own.who.name});
}

void Room::start() {
  const sim::Rulebook& rules = catalog::game_named(plan_.game).rules;
  const bool is_race = rules.seats(plan_.mode) == 1;
  const size_t places = is_race ? net::most_players : sim::both_seats.size();
  const std::string date = store::date_of(outlet_.utc_seconds());
  net::MatchState state{.match = relay_ ? relay_->number() + 1 : 1,
                        .game = plan_.game,
                        .mode = plan_.mode,
                        .revision = rules.latest(),
                        .seed = plan_.daily ? store::daily_seed(plan_.game, date)
                                            : plan_.seed.value_or(store::short_seed(outlet_.entropy())),
                        .daily = plan_.daily && plan_.mode == rules.modes().front() ? date : ""};
  std::vector<Member*> seated;
  for (Member& each : members_) {
    if (!each.peer || each.watching || seated.size() == places) continue;
    seated.push_back(&each);
    state.seats.push_back({each.who.name});
  }
  for (const std::string& skill : plan_.bots) {
    if (state.seats.size() < places) state.seats.push_back({.bot = skill});
  }
  if (seated.empty()) throw Refused(Cause::not_now, "everyone is watching");
  if (!is_race && state.seats.size() < places)
    throw Refused(Cause::not_now, "this mode needs a second player or a bot");

  for (Member& each : members_) each.seat.reset();
  for (size_t seat = 0; seat < seated.size(); ++seat) seated[seat]->seat = static_cast<int32_t>(seat);
  relay_.emplace(std::move(state), outlet_.seconds() + seconds_of_countdown, is_race);
  tell_state();
  for (Member& each : members_) tell_match(each);
}

void Room::relay(Peer peer, net::Moves moves) {
  const std::optional<int32_t> seat = member(peer).seat;
  if (!relay_ || moves.match != relay_->number()) return;
  require(seat == moves.seat, "that seat is not yours");
  if (!relay_->add(moves, outlet_.seconds())) return;
  tell_all(std::move(moves), peer);
  after_moves();
}

void Room::end_seat(int32_t seat) {
  const std::optional<net::Moves> moves = relay_ ? relay_->end(seat) : std::nullopt;
  if (!moves) return;
  tell_all(*moves);
  after_moves();
}

void Room::after_moves() {
  if (is_playing()) return;
  // In a mode for two the first seat goes to the back, so that the roles change and everyone gets a turn.
  const auto first = std::ranges::find_if(members_, [](const Member& it) { return it.seat == 0; });
  if (relay_ && !relay_->is_race() && first != members_.end()) std::rotate(first, first + 1, members_.end());
  tell_state();
}

void Room::tick() {
  const double now = outlet_.seconds();
  for (int32_t seat = 0; relay_ && is_playing() && seat < relay_->seat_count(); ++seat) {
    if (relay_->is_overdue(seat, now)) end_seat(seat);
  }
  const auto is_lost = [&](const Member& it) { return !it.peer && now - it.away_since > net::seconds_to_return; };
  if (const auto lost = std::ranges::find_if(members_, is_lost); lost != members_.end()) remove(*lost);
}

void Room::tell_all(const net::FromServer& message, std::optional<Peer> but) {
  const std::string line = write_from_server(message);
  for (const Member& each : members_) {
    if (each.peer && each.peer != but) outlet_.send(*each.peer, line);
  }
}

void Room::tell_state() {
  if (members_.empty()) return;
  net::RoomState state{
      .code = code_, .plan = plan_, .host = static_cast<int32_t>(&host() - members_.data()), .playing = is_playing()};
  for (const Member& each : members_) state.members.push_back({each.who.name, each.watching, !each.peer});
  for (const Member& each : members_) {
    if (each.peer) outlet_.send(*each.peer, write_from_server(state));
    ++state.you;
  }
}

void Room::tell_match(Member& to) {
  to.saw_match = to.peer.has_value();
  if (to.peer && relay_) outlet_.send(*to.peer, write_from_server(relay_->state_for(to.seat, outlet_.seconds())));
}

}  // namespace clew::server
