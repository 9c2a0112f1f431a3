#include "games/deep/bot/hunt/seat_bot.hpp"

#include "core/error.hpp"
#include "games/deep/bot/hunt/angler_bot.hpp"
#include "games/deep/bot/hunt/fish_bot.hpp"
#include "games/deep/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {
namespace {

class SeatBot final : public sim::Player {
 public:
  SeatBot(bots::Skill skill, Seed seed, sim::Seat seat) : skill_(skill), seed_(seed), seat_(seat) {}

  sim::Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const State& state = playing.state();
    if (state.hunt->phase != HuntPhase::playing) return {};
    if (state.hunt->fish == seat_) {
      if (!fish_) fish_.emplace(skill_, seed_, playing.config());
      return fish_->decide(state);
    }
    if (!angler_) angler_.emplace(skill_, seed_, playing.config());
    return angler_->decide(state);
  }

 private:
  bots::Skill skill_;
  Seed seed_;
  sim::Seat seat_;
  std::optional<FishBot> fish_;
  std::optional<AnglerBot> angler_;
};

}  // namespace

std::unique_ptr<sim::Player> make_hunt_bot(std::string_view name, Seed seed, sim::Seat seat) {
  const std::optional<bots::Skill> skill = from_name<bots::Skill>(name);
  require(skill.has_value(), "The Hunt's bots are novice, regular, expert and perfect");
  return std::make_unique<SeatBot>(*skill, seed, seat);
}

}  // namespace clew::deep
