#include "net/room_bot.hpp"

#include "catalog/game_list.hpp"

namespace clew::net {
namespace {

/// For the others to read the last result.
constexpr float seconds_before_start = 2;

}  // namespace

void RoomBot::host(float seconds) {
  const std::optional<RoomState>& room = client_.room();
  const auto plays = [](const Member& it) { return !it.watching && !it.away; };
  const bool can_start = room && client_.is_host() && !room->playing && (!match_ || reported_) &&
                         std::ranges::count_if(room->members, plays) >= players_;
  waited_ = can_start ? waited_ + seconds : 0;
  if (waited_ < seconds_before_start) return;
  waited_ = 0;
  client_.tell(Act{Deed::start});
}

std::shared_ptr<Match> RoomBot::update(float seconds) {
  host(seconds);
  if (client_.match() && client_.match() != match_ && (!match_ || reported_)) {
    match_ = client_.match();
    reported_ = false;
    const sim::GameDefinition& game = catalog::game_named(match_->setup().game);
    const Seed seed = ~match_->setup().seed + static_cast<Seed>(match_->followed());
    bot_ = match_->shown().seating() == sim::Seating::alone ? game.make_bot(skill_, seed)
                                                            : game.make_bot_for_two(skill_, seed, match_->followed());
  }
  if (!match_ || reported_) return nullptr;
  match_->attend();
  match_->pass(seconds);
  for (owed_ += seconds * ticks_per_second * match_->pace(); owed_ >= 1; owed_ -= 1)
    match_->step([&] { return bot_->decide(match_->shown()); });
  const bool is_heard = client_.match() != match_ || (client_.room() && !client_.room()->playing);
  reported_ = match_->is_over() && is_heard;
  return reported_ ? match_ : nullptr;
}

}  // namespace clew::net
