#include "games/crumbs/bot/bot.hpp"

#include "bots/mistakes.hpp"
#include "games/crumbs/rules/rules.hpp"
#include "maze/distances.hpp"
#include "sim/game_of.hpp"

namespace clew::crumbs {
namespace {

class Bot final : public sim::Player {
 public:
  Bot(bots::Skill skill, Seed seed) : reaction_(limits_of(skill).reaction), mistakes_(skill, seed) {}

  sim::Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    const Rules::State& state = playing.state();
    if (!game.offered().empty()) return {.choice = 0};
    count_down(waiting_);
    if (waiting_ > 0 || state.resting > 1) return {};
    const auto way = maze::downhill(distances_from(playing.config().maze.walls, state.crumbs), state.mouse);
    const bots::Mistake mistake = mistakes_.draw();
    if (mistake == bots::Mistake::late) waiting_ = reaction_;
    if (!way || waiting_ > 0) return {};
    const auto meant = static_cast<int32_t>(*way);
    return sim::Input::holding({buttons[mistake == bots::Mistake::wrong ? mistakes_.instead_of(meant, 4) : meant]});
  }

 private:
  Ticks reaction_;
  bots::Mistakes mistakes_;
  Ticks waiting_ = 0;
};

}  // namespace

std::unique_ptr<sim::Player> make_bot(std::string_view skill, Seed seed) {
  return std::make_unique<Bot>(decoded<bots::Skill>(skill), seed);
}

}  // namespace clew::crumbs
