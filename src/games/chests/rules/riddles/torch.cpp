#include "games/chests/rules/riddles/torch.hpp"

namespace clew::chests {
namespace {

constexpr int32_t doublings_in_a_sack = 2;

}  // namespace

int32_t burn_rate(const Config& config, const Riddles& riddles, int32_t doublings) {
  const int32_t felt = std::max(doublings - (riddles.has(Ware::sack) ? doublings_in_a_sack : 0), 0);
  return oil_a_tick + felt * config.tuning.riddles->treasure.burn_percent;
}

void add_oil(const Config& config, Riddles& riddles, int32_t seconds) {
  const int32_t most = config.tuning.riddles->torch.most_seconds * oil_a_second;
  riddles.oil = std::clamp(riddles.oil + seconds * oil_a_second, 0, most);
}

void burn_torch(const Config& config, Riddles& riddles, bool walking, Events& events) {
  if (walking || !riddles.has(Ware::hood))
    riddles.oil = std::max(riddles.oil - burn_rate(config, riddles, riddles.search.doublings), 0);
  if (riddles.oil > 0) return;
  if (std::erase(riddles.tools, Ware::flask) > 0) {
    add_oil(config, riddles, config.tuning.riddles->torch.flask_seconds);
    events.emplace_back(ToolSpent{Ware::flask});
  } else {
    riddles.fate = Fate::dark;
  }
}

}  // namespace clew::chests
