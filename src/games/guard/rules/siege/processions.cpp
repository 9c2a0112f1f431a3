#include "games/guard/rules/siege/processions.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/staging.hpp"

namespace clew::guard::siege {
namespace {

constexpr Ticks file_ticks = 28;
constexpr int32_t vine_slowness = 3;

/// Each night may bring one more kind of leader, who is common on his first day.
Leader draw_leader(int32_t day, Random& random) {
  constexpr std::array<int32_t, index_of(Leader::orpheus)> first_days{1, 2, 3, 1, 5, 6, 7, 9};
  std::array<int32_t, first_days.size()> weights{};
  for (size_t index = 0; index < weights.size(); ++index)
    weights[index] = day < first_days[index] ? 0 : day == first_days[index] ? 3 : 2;
  weights[index_of(Leader::poet)] = 5;
  weights[index_of(Leader::shrub)] /= 2;
  return every<Leader>[random.weighted(weights)];
}

Leader draw_suitor(int32_t level, Random& random) {
  if (level == siege_days) return Leader::theseus;
  return random.pick(level == days_per_suitor ? std::array{Leader::orpheus, Leader::narcissus}
                                              : std::array{Leader::heracles, Leader::midas});
}

Kind kind_of(Leader leader, bool leads) {
  if (leader == Leader::shrub) return Kind::hider;
  if (leads && (leader == Leader::wrestler || leader == Leader::heracles)) return Kind::strong;
  return leads && leader == Leader::runner ? Kind::fast : Kind::plain;
}

int32_t nerve_of(const SiegeTuning& tuning, Leader leader) {
  if (leader == Leader::heracles) return 2 * tuning.suitor_nerve;
  return is_famous(leader) ? tuning.suitor_nerve.value : leader == Leader::wrestler ? 1 : 0;
}

/// In a drawn maze the gates take turns. A famous suitor leads only the first procession of his.
void follow_drawing(const Labyrinth& maze, const Staging& staging, std::vector<Procession>& all) {
  std::vector<int32_t> gates;
  for (int32_t gate = 0; gate < gate_count; ++gate) {
    if (maze.side_of(maze.gates[gate]) == maze::directions[gate]) gates.push_back(gate);
  }
  for (size_t number = 0; number < all.size(); ++number) {
    Procession& procession = all[number];
    procession.gate = gates[number % gates.size()];
    const std::optional<Leader> drawn = caller_at(staging.leaders, maze.gates[procession.gate]);
    if (drawn && (!is_famous(*drawn) || number < gates.size())) procession.leader = *drawn;
  }
}

void admit_next(Turn& turn, int32_t number) {
  Procession& procession = turn.siege->processions[number];
  const bool leads = procession.entered++ == 0;
  const int32_t route = door_of(turn.maze, procession);
  admit(turn, kind_of(procession.leader, leads), procession.gate, route, (number + procession.gate) % look_count);
  turn.day.admirers.back().march =
      March{.procession = number, .leads = leads, .nerve = leads ? nerve_of(*turn.tuning.siege, procession.leader) : 0};
  if (!leads) return;
  turn.siege->met.add(name_of(procession.leader));
  turn.events.emplace_back(ProcessionEntered{procession.leader, procession.gate, procession.size});
}

}  // namespace

std::vector<Procession> draw_processions(const Config& config, int32_t level) {
  const SiegeTuning& tuning = *config.tuning.siege;
  Random random = Random::stream(config.seed, "processions", level);
  std::vector<int32_t> gates{0, 1, 2, 3};
  random.shuffle(gates);
  gates.resize(tuning.gates[level - 1]);
  const int32_t count = tuning.processions[level - 1];
  const Ticks span = dusk_of(config.tuning.day, level) * config.tuning.day.gates_open_percent / 100;
  const int32_t largest = tuning.smallest + tuning.size_spread;
  std::vector<Procession> all;
  for (int32_t number = 0; number < count; ++number) {
    Procession& next = all.emplace_back();
    next.leader = draw_leader(level + tuning.leaders_early_days, random);
    if (level > 2 && random.chance(tuning.wrestler_percent * level, 100 * siege_days)) next.leader = Leader::wrestler;
    next.gate = random.pick(gates);
    next.size = random.between(tuning.smallest + tuning.size_spread * level / (2 * siege_days), largest);
    next.strays = random.chance(tuning.stray_percent * level, 100 * siege_days);
    next.due = 1 + span * number / count;
  }
  if (config.maze_of(level).drawn) {
    follow_drawing(config.maze_of(level), *config.trial, all);
  } else if (level % days_per_suitor == 0) {
    all[count / 3].leader = draw_suitor(level, random);
    all[count / 3].size = largest;
  }
  return all;
}

int32_t door_of(const Labyrinth& maze, const Procession& procession) {
  std::array<int32_t, routes_per_gate> doors{0, 1, 2, 3};
  std::ranges::stable_sort(doors, {},
                           [&](int32_t door) { return std::pair(maze.routes[procession.gate][door].size(), door); });
  return procession.leader == Leader::surveyor ? doors.back() : doors[procession.strays ? 1 : 0];
}

void admit_processions(Turn& turn) {
  for (int32_t number = 0; number < std::ssize(turn.siege->processions); ++number) {
    Procession& procession = turn.siege->processions[number];
    if (procession.entered == procession.size || turn.day.clock < procession.due) continue;
    if (std::ssize(turn.day.admirers) >= turn.tuning.siege->most_in_maze) return;
    procession.due = turn.day.clock + (procession.leader == Leader::runner ? file_ticks / 2 : file_ticks);
    admit_next(turn, number);
  }
}

bool is_by_a_vine(const Siege& siege, Tile tile) {
  return std::ranges::any_of(siege.vines, [&](Tile vine) { return chebyshev(vine, tile) <= 1; });
}

Fixed pace_of(const Turn& turn, const Admirer& admirer) {
  const Siege& siege = *turn.siege;
  const Leader habit = siege.habit_of(*admirer.march);
  const bool runs = habit == Leader::runner || habit == Leader::theseus;
  const Fixed pace = speed_of(turn.tuning.admirers, runs ? Kind::fast : Kind::plain) *
                     Fixed::ratio(100 + turn.tuning.siege->haste_percent * (turn.level - 1), 100);
  return is_by_a_vine(siege, admirer.tile) ? pace / vine_slowness : pace;
}

void let_narcissus_pose(Turn& turn) {
  constexpr Ticks pose_every = seconds(8);
  constexpr Ticks pose_ticks = seconds(4);
  constexpr int32_t audience_within = 5;
  if (turn.day.clock % pose_every != 0) return;
  for (const Admirer& him : turn.day.admirers) {
    if (!turn.siege->is(*him.march, Leader::narcissus) || him.is_scared()) continue;
    for (Admirer& other : turn.day.admirers) {
      if (other.doing == Doing::walking && chebyshev(other.tile, him.tile) <= audience_within)
        other.begin(Doing::gazing, pose_ticks);
    }
  }
}

}  // namespace clew::guard::siege
