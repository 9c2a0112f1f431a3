#include "games/chests/rules/riddles/shop.hpp"

#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/torch.hpp"

namespace clew::chests {
namespace {

/// A tool for a depth is sold from so many levels before it.
constexpr int32_t levels_of_notice = 2;

bool is_of_use(const Config& config, const State& state, Ware ware) {
  const auto is_near = [&](Hazard hazard) {
    return has_hazard(config, state.level, hazard) || has_hazard(config, state.level + levels_of_notice, hazard);
  };
  switch (ware) {
    case Ware::save: return false;
    case Ware::thread: return !config.tuning.player.thread;
    case Ware::compass: return !config.tuning.player.thread && !state.riddles->has(Ware::thread);
    case Ware::crowbar: return is_near(Hazard::walls);
    case Ware::seal: return is_near(Hazard::warden);
    case Ware::boots: return is_near(Hazard::flood) || is_near(Hazard::ice);
    default: return true;
  }
}

}  // namespace

int32_t price_of(const Config& config, Ware ware) {
  int32_t price = 0;
  for_each_field(config.tuning.riddles->prices, [&](std::string_view name, int32_t gold) {
    if (name == name_of(ware)) price = gold;
  });
  return price;
}

int32_t interest_on(const Config& config, int32_t purse) {
  const TreasureTuning& tuning = config.tuning.riddles->treasure;
  return static_cast<int32_t>(std::min<int64_t>(int64_t{purse} * tuning.interest_percent / 100, tuning.most_interest));
}

int32_t levels_left_with(const Config& config, const State& state, Hazard hazard) {
  int32_t count = 0;
  for (int32_t level = state.level; level <= config.tuning.riddles->goal; ++level)
    count += has_hazard(config, level, hazard) ? 1 : 0;
  return count;
}

void open_shop(const Config& config, State& state, Events& events) {
  Riddles& riddles = *state.riddles;
  std::vector<int32_t> weights;
  for (const Ware ware : every<Ware>) {
    const bool sold = !riddles.has(ware) && price_of(config, ware) <= riddles.purse && is_of_use(config, state, ware);
    weights.push_back(!sold ? 0 : ware == Ware::oil ? config.tuning.riddles->oil_weight.value : 1);
  }
  Random random = Random::stream(config.seed, "wares", state.level);
  sim::Offered offered = riddles.offer.open(names_of<Ware>, weights, random);
  if (offered.options.size() == sim::options_in_an_offer) {
    riddles.offer.options.pop_back();
    offered.options.pop_back();
  }
  riddles.offer.options.push_back(static_cast<int32_t>(Ware::save));
  offered.options.emplace_back(name_of(Ware::save));
  events.emplace_back(std::move(offered));
}

void buy(const Config& config, State& state, Ware ware, Events& events) {
  Riddles& riddles = *state.riddles;
  events.emplace_back(sim::Picked{std::string(name_of(ware))});
  riddles.met.add(name_of(ware));
  riddles.purse -= price_of(config, ware);
  if (ware == Ware::oil) add_oil(config, riddles, config.tuning.riddles->torch.bought_seconds);
  if (ware == Ware::chalk) riddles.chalk += config.tuning.riddles->bought_chalk;
  if (ware == Ware::save) {
    const int32_t interest = interest_on(config, riddles.purse);
    riddles.purse += interest;
    state.score += interest;
  }
  if (!is_tool(ware)) return;
  riddles.tools.push_back(ware);
  events.emplace_back(ToolBought{ware});
}

}  // namespace clew::chests
