#include "games/deep/bot/tricks.hpp"

#include "games/deep/bot/homecoming/captain.hpp"
#include "games/deep/rules/rules.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {
namespace {

class Trickster final : public sim::Player {
 public:
  Trickster(Trick trick, Seed seed)
      : trick_(trick),
        captain_(habits_of(bots::Skill::regular), seed, trick == Trick::rusher ? Care::reckless : Care::wary) {}

  sim::Input decide(const sim::Game& game) override {
    const auto& playing = sim::Playing<Rules>::of(game);
    if (!game.offered().empty()) return {.choice = 0};
    const Reef& reef = current_reef(playing.config(), playing.state()).reef;
    if (trick_ == Trick::hugger) return follow_wall(reef, playing.state().fish.at);
    if (trick_ == Trick::camper && playing.state().collected > 0) return {};
    return captain_.decide(playing.config(), playing.state());
  }

 private:
  sim::Input follow_wall(const Reef& reef, Point at) {
    const Tile here = maze::tile_at(at);
    if (!goal_ || manhattan(*goal_, here) > 1 || within(at, centre_of(*goal_), 0.3_fx) ||
        (*goal_ != here && !can_swim(reef, here, *goal_))) {
      goal_ = here;
      // In open water it goes straight on until it meets a wall, or it would circle for ever.
      if (!hugs_ && !can_swim(reef, here, step(here, way_))) {
        hugs_ = true;
        way_ = maze::turned(way_, 3);
      }
      for (const int32_t quarters : {hugs_ ? 1 : 0, 0, 3, 2}) {
        const Direction way = maze::turned(way_, quarters);
        if (!can_swim(reef, here, step(here, way))) continue;
        way_ = way;
        goal_ = step(here, way);
        break;
      }
    }
    return sim::Input::steering(with_length(centre_of(*goal_) - at, 1_fx));
  }

  Trick trick_;
  Captain captain_;
  Direction way_ = Direction::north;
  bool hugs_ = false;
  std::optional<Tile> goal_;
};

}  // namespace

std::unique_ptr<sim::Player> make_trickster(Trick trick, Seed seed) { return std::make_unique<Trickster>(trick, seed); }

}  // namespace clew::deep
