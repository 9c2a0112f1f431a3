#include "games/chests/bot/bargains.hpp"

#include "games/chests/rules/riddles/shop.hpp"
#include "games/chests/rules/riddles/torch.hpp"

namespace clew::chests {
namespace {

/// With turns and second thoughts.
constexpr int32_t ticks_a_step = 22;
constexpr int32_t steps_to_next_chest = 12;
/// The seconds of oil that an expert likes to take down to the next level, and to have in hand on the last.
constexpr int32_t reserve = 60, last_reserve = 15;

/// In gold. A second of light is worth more the fewer there are.
int32_t worth_of(const Config& config, const State& state, Ware ware) {
  const RiddlesTuning& tuning = *config.tuning.riddles;
  const Riddles& riddles = *state.riddles;
  const int32_t oil = seconds_of_oil(riddles);
  const int32_t second = 3 + 400 / (oil + 10);
  // Nothing is counted on for more than a few levels, since the run may end and the ware may come again.
  const int32_t levels = std::min(tuning.goal - state.level + 1, 6);
  const auto with = [&](Hazard hazard) { return levels_left_with(config, state, hazard); };
  // A bite loses the levels that are left. It is likelier in a large maze, and with no chalk.
  const int32_t bite = levels * (state.level + (riddles.chalk == 0 ? 12 : 4)) * 2;
  switch (ware) {
    case Ware::save: return interest_on(config, riddles.purse);
    case Ware::oil: return second * std::min<int32_t>(tuning.torch.bought_seconds, tuning.torch.most_seconds - oil);
    case Ware::chalk: return riddles.has(Ware::wax) ? bite / 2 : bite;
    case Ware::wax: return bite + 10 * with(Hazard::flood);
    case Ware::knocker: return riddles.has(Ware::gauntlet) ? bite : bite * 3 / 2;
    case Ware::gauntlet: return 2 * bite;
    case Ware::flask: return second * tuning.torch.flask_seconds * 3 / 2;
    case Ware::thread: return second * levels * (riddles.has(Ware::compass) ? 6 : 13);
    case Ware::compass: return second * levels * 8;
    case Ware::lens: return second * levels * (5 + state.level / 3);
    case Ware::hood: return second * levels * 9;
    case Ware::shell: return second * levels * 8;
    case Ware::sack: return second * levels * 9;
    case Ware::ladle: return second * levels * tuning.torch.ladle_seconds;
    case Ware::boots: return second * (8 * with(Hazard::flood) + 7 * with(Hazard::ice));
    case Ware::seal: return second * with(Hazard::warden) * tuning.hazards.warden_seconds;
    default: return second * with(Hazard::walls) * 8;
  }
}

}  // namespace

int32_t choose_ware(bots::Skill skill, const Config& config, const State& state) {
  const Riddles& riddles = *state.riddles;
  const bool short_of_oil = 2 * seconds_of_oil(riddles) < config.tuning.riddles->torch.most_seconds;
  const auto appeal = [&](int32_t option) {
    const auto ware = static_cast<Ware>(option);
    const int32_t price = price_of(config, ware);
    if (skill == bots::Skill::novice) return ware == Ware::oil && short_of_oil ? INT32_MAX : price;
    // A price weighs less on a full purse.
    return worth_of(config, state, ware) - price * price / std::max(2 * riddles.purse, 1);
  };
  return riddles.offer.best_place(appeal);
}

int32_t detour_for_treasure(const Habits& habits, const Config& config, const State& state, int32_t steps_to_exit) {
  const RiddlesTuning& tuning = *config.tuning.riddles;
  const Riddles& riddles = *state.riddles;
  const int32_t doublings = riddles.search.doublings;
  if (habits.greed == Greed::none || doublings == tuning.treasure.most_doublings) return 0;
  if (habits.greed == Greed::all) return any_number_of_steps;
  if (habits.skill == bots::Skill::novice) return doublings < 2 ? 4 : 0;
  if (habits.skill == bots::Skill::regular)
    return doublings < 3 && 2 * seconds_of_oil(riddles) > tuning.torch.most_seconds ? 8 : 0;
  const int32_t cost = (steps_to_exit + steps_to_next_chest) * ticks_a_step * burn_rate(config, riddles, doublings + 1);
  const int32_t spare = (riddles.oil - cost) / oil_a_second - (state.level == tuning.goal ? last_reserve : reserve);
  return spare > 0 ? std::min(4 + spare / 2, steps_to_next_chest) : 0;
}

}  // namespace clew::chests
