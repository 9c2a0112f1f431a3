#include "games/chests/rules/riddles/clue_writer.hpp"

#include <bit>

#include "games/chests/rules/landmarks.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/solver.hpp"

namespace clew::chests {
namespace {

constexpr int32_t most_rewrites = 4000;
constexpr int32_t landmark_pairs_tried = 4;
/// So that the two are not seen in one direction from everywhere.
constexpr int32_t least_landmark_gap = 6;
constexpr int32_t steps_beside = 8;
constexpr int32_t shallow_alley = 2;
constexpr std::array far_steps{12, 20, 28};
/// A bell is loud, clear or faint up to these.
constexpr std::array bell_steps{8, 16, 26};
/// For each kind. Those that show a way are more welcome than those that only test a chest.
constexpr std::array<int32_t, every<ClueKind>.size()> favour{10, 4, 3, 2, 2, 3, 3, 2, 1, 2};
/// The liar is one of so many that are nearest the start, or it would seldom be met.
constexpr size_t liar_among = 4;

/// A clue, and the chests that it fits.
struct Draft {
  Clue clue;
  ChestSet fits = 0;
};

/// Those for which the `blame` of the chests that they fit adds up to the least.
std::vector<Draft> least_blamed(std::vector<Draft> drafts, std::span<const int32_t> blame) {
  const auto blame_of = [&](const Draft& draft) {
    int32_t sum = 0;
    for (ChestSet left = draft.fits; left != 0; left &= left - 1)
      sum += blame[static_cast<size_t>(std::countr_zero(left))];
    return sum;
  };
  int32_t least = INT32_MAX;
  for (const Draft& draft : drafts) least = std::min(least, blame_of(draft));
  std::erase_if(drafts, [&](const Draft& draft) { return blame_of(draft) > least; });
  return drafts;
}

class ClueWriter {
 public:
  ClueWriter(const Config& config, int32_t level, const Ids& ids)
      : ids_(ids), drawn_(config.drawn), walls_(walls_of(ids)), random_(Random::stream(config.seed, "clues", level)) {
    for (const Tile tile : ids.area()) {
      if (ids[tile] == Id::key) key_ = chests_.size();
      if (is_chest(ids[tile])) chests_.push_back(tile);
    }
    const std::vector<Landmark> landmarks = place_landmarks(config, level, walls_);
    for (const Landmark& it : landmarks) {
      const auto is_alike = [&](const Landmark& other) { return other.feature == it.feature && other.hue == it.hue; };
      if (std::ranges::count_if(landmarks, is_alike) > 1) continue;
      landmarks_.push_back(it.at);
      beside_.push_back(drafted({.kind = ClueKind::beside, .at = it.at, .most = steps_beside}));
    }
    for (size_t chest = 0; chest < chests_.size(); ++chest) drafts_.push_back(drafts_for(chest));
  }

  void write(size_t most_openings, bool has_liar, Puzzle& puzzle) {
    const std::optional<size_t> liar = has_liar ? std::optional(choose_liar()) : std::nullopt;
    for (size_t chest = 0; chest < chests_.size(); ++chest) {
      // To one who catches it out, a lie says that its opposite is true.
      if (chest == liar) turn_into_lies(drafts_[chest]);
      std::erase_if(drafts_[chest], [&](const Draft& it) {
        return (it.fits & only(key_)) == 0 || (it.fits | only(chest)) == first_chests(chests_.size());
      });
      if (drafts_[chest].empty() && chest != key_) drafts_[chest].push_back(last_resort(chest == liar));
      chosen_.push_back(first_choice(drafts_[chest]));
    }
    rewrite_until_sound(most_openings);

    for (size_t chest = 0; chest < chests_.size(); ++chest) {
      if (chest == key_) continue;
      Clue clue = chosen_[chest].clue;
      clue.from = chests_[chest];
      const int32_t slip = chest == liar ? random_.between(1, quarters - 1) : 0;
      if (has_liar) clue.sworn = (quarter_of(ids_, clue.from) + slip) % quarters;
      puzzle.chests.push_back({clue, loot_in(clue.from)});
    }
    puzzle.whisper = whisper();
  }

 private:
  Draft drafted(const Clue& clue) const {
    const Reading reading(walls_, clue);
    Draft draft{clue};
    for (size_t chest = 0; chest < chests_.size(); ++chest)
      draft.fits |= reading.fits(chests_[chest]) ? only(chest) : 0;
    return draft;
  }

  /// All that it might say, true or not.
  std::vector<Draft> drafts_for(size_t chest) {
    if (chest == key_) return {};
    const Tile from = chests_[chest];
    std::vector<Draft> drafts = beside_;
    const auto add = [&](const Clue& clue) { drafts.push_back(drafted(clue)); };
    const maze::Path alley = way_to_fork(walls_, from);
    for (const Direction way : maze::directions) {
      const Tile onward = step(alley.back(), way);
      if (is_open(walls_, onward) && std::ranges::count(alley, onward) == 0)
        add({.kind = ClueKind::moth, .at = alley.back(), .way = way});
      add({.kind = ClueKind::draught, .from = from, .way = way});
      add({.kind = ClueKind::facing, .way = way});
    }
    for (int32_t quarter = 0; quarter < quarters; ++quarter) {
      add({.kind = ClueKind::stone, .quarter = quarter});
      add({.kind = ClueKind::not_stone, .quarter = quarter});
    }
    for (const int32_t steps : far_steps) add({.kind = ClueKind::far, .at = from, .least = steps + 1});
    int32_t least = 0;
    for (const int32_t most : bell_steps) {
      add({.kind = ClueKind::bell, .at = from, .least = least, .most = most});
      least = most + 1;
    }
    add({.kind = ClueKind::alley, .most = shallow_alley});
    add({.kind = ClueKind::alley, .least = shallow_alley + 1});
    for (int32_t pair = 0; pair < landmark_pairs_tried && !landmarks_.empty(); ++pair) {
      const Tile one = random_.pick(landmarks_);
      const Tile other = random_.pick(landmarks_);
      if (manhattan(one, other) < least_landmark_gap) continue;
      add({.kind = ClueKind::nearer, .at = one, .other = other});
      add({.kind = ClueKind::nearer, .at = other, .other = one});
    }
    return drafts;
  }

  void turn_into_lies(std::vector<Draft>& drafts) const {
    for (Draft& draft : drafts) draft.fits = first_chests(chests_.size()) & ~draft.fits;
  }

  /// In a drawn maze there may be no clue that rules out another chest.
  Draft last_resort(bool lies) const {
    Draft draft = drafted({.kind = ClueKind::stone, .quarter = quarter_of(ids_, chests_[key_])});
    if (lies) draft.clue.kind = ClueKind::not_stone;
    return draft;
  }

  Loot loot_in(Tile chest) {
    if (!drawn_) return random_.pick(every<Loot>);
    if (std::ranges::count(drawn_->oil, chest) > 0) return Loot::oil;
    return std::ranges::count(drawn_->gold, chest) > 0 ? Loot::gold : Loot::nothing;
  }

  size_t choose_liar() {
    if (drawn_) return static_cast<size_t>(std::ranges::find(chests_, drawn_->liar.value()) - chests_.begin());
    const maze::Distances steps = maze::distances_from(walls_, tiles_with(ids_, Id::start).front());
    std::vector<size_t> wrong;
    for (size_t chest = 0; chest < chests_.size(); ++chest) {
      if (chest != key_) wrong.push_back(chest);
    }
    std::ranges::stable_sort(wrong, {}, [&](size_t chest) { return steps[chests_[chest]]; });
    wrong.resize(std::min(wrong.size(), liar_among));
    return random_.pick(wrong);
  }

  /// Each kind gets its turn, however many drafts it has, and a clue is the likelier the more that it rules out. One
  /// that says just what another chest does is a last resort.
  Draft first_choice(const std::vector<Draft>& drafts) {
    if (drafts.empty()) return {};
    std::vector<int32_t> weights;
    weights.reserve(drafts.size());
    for (const Draft& draft : drafts) {
      const int32_t ruled_out = static_cast<int32_t>(chests_.size()) - std::popcount(draft.fits);
      const auto alike = std::ranges::count(drafts, draft.clue.kind, [](const Draft& it) { return it.clue.kind; });
      const auto is_same = [&](const Draft& it) { return it.clue.kind == draft.clue.kind && it.fits == draft.fits; };
      weights.push_back(std::ranges::any_of(chosen_, is_same) ? 1
                                                              : 1 + 60 * favour[index_of(draft.clue.kind)] * ruled_out *
                                                                        ruled_out / static_cast<int32_t>(alike));
    }
    return drafts[static_cast<size_t>(random_.weighted(weights))];
  }

  /// One chest of each search that is too long gets the clue that best rules out those that followed it. Earlier
  /// searches count too, or rewrites would undo each other.
  void rewrite_until_sound(size_t most_openings) {
    std::vector<ChestSet> fits(chests_.size());
    std::vector<std::vector<int32_t>> followed(chests_.size(), std::vector<int32_t>(chests_.size()));
    for (int32_t rewrite = 0; rewrite < most_rewrites; ++rewrite) {
      std::ranges::transform(chosen_, fits.begin(), &Draft::fits);
      const std::vector<size_t> search = find_long_search(fits, key_, most_openings);
      if (search.empty()) return;
      for (size_t place = 0; place < search.size(); ++place) {
        for (const size_t later : std::span(search).subspan(place + 1)) ++followed[search[place]][later];
      }
      const size_t chest = search[static_cast<size_t>(random_.below(static_cast<int32_t>(search.size()) - 1))];
      chosen_[chest] = first_choice(least_blamed(drafts_[chest], followed[chest]));
    }
  }

  /// Something that is true wherever it is heard.
  Clue whisper() {
    const Tile key = chests_[key_];
    const int32_t other = (quarter_of(ids_, key) + random_.between(1, quarters - 1)) % quarters;
    const std::array<Clue, 3> whispers{{{.kind = ClueKind::stone, .quarter = quarter_of(ids_, key)},
                                        {.kind = ClueKind::not_stone, .quarter = other},
                                        {.kind = ClueKind::facing, .way = way_out(ids_, key)}}};
    return random_.pick(whispers);
  }

  const Ids& ids_;
  const std::optional<Drawn>& drawn_;
  maze::Walls walls_;
  Random random_;
  std::vector<Tile> chests_;
  size_t key_ = 0;
  /// Those whose name is theirs alone, and a clue about each.
  std::vector<Tile> landmarks_;
  std::vector<Draft> beside_;
  /// For each chest.
  std::vector<std::vector<Draft>> drafts_;
  std::vector<Draft> chosen_;
};

}  // namespace

void write_clues(const Config& config, int32_t level, const Ids& ids, Puzzle& puzzle) {
  const auto most_openings = static_cast<size_t>(config.tuning.riddles->most_openings.value);
  ClueWriter(config, level, ids).write(most_openings, has_hazard(config, level, Hazard::liar), puzzle);
}

}  // namespace clew::chests
