#include "catalog/trial_editing.hpp"

#include <algorithm>
#include <set>

#include "catalog/trial_parts.hpp"
#include "catalog/twists.hpp"

namespace clew::catalog {
namespace {

template <class Listed>
bool lists(const std::vector<Listed>& all, const std::string& id) {
  return std::ranges::count(all, id, &Listed::id) > 0;
}

void keep_known_deeds(sim::Goal& goal, const std::vector<TrialPart>& deeds) {
  for (std::optional<sim::Deed>* deed : {&goal.deed, &goal.never}) {
    const auto known = std::ranges::find(deeds, *deed ? (*deed)->id : "", &TrialPart::id);
    *deed = known != deeds.end() ? std::optional(known->deed()) : std::nullopt;
  }
  if (!goal.deed) goal.count = 1;
  if (!goal.never) goal.allow = 0;
}

}  // namespace

void move_to_mode(TrialFile& file, const sim::GameDefinition& game, std::string_view mode) {
  file.game = game.rules.id;
  file.mode = mode;
  file.revision = game.rules.latest();
  file.tuning = Value::map();
  sim::Trial& trial = file.trial;
  const std::vector<Twist> twists = twists_of(game, file.revision, mode);
  std::erase_if(file.twists, [&](const std::string& id) { return !lists(twists, id); });
  const std::vector<TrialPart> kit = trial_parts(game, mode, PartKind::kit);
  std::erase_if(trial.kit, [&](const std::string& id) { return !lists(kit, id); });
  const std::vector<TrialPart> pieces = trial_parts(game, mode, PartKind::piece);
  std::erase_if(trial.pieces, [&](const sim::Piece& piece) { return !lists(pieces, piece.kind); });
  const std::vector<TrialPart> deeds = trial_parts(game, mode, PartKind::deed);
  keep_known_deeds(trial.goal, deeds);
  for (sim::Goal& medal : trial.medals) keep_known_deeds(medal, deeds);
  trial.goal.win = trial.goal.win || !trial.goal.asks_something();
}

void put_piece(sim::Trial& trial, const std::string& kind, int32_t x, int32_t y) {
  std::erase_if(trial.pieces, [&](const sim::Piece& it) { return it.x == x && it.y == y; });
  std::set<std::string_view> kinds{kind};
  for (const sim::Piece& piece : trial.pieces) kinds.insert(piece.kind);
  if (kind.empty() || trial.pieces.size() == sim::most_pieces || kinds.size() > legend_letters.size()) return;
  const auto comes_later = [&](const sim::Piece& it) { return std::pair(it.y, it.x) > std::pair(y, x); };
  trial.pieces.insert(std::ranges::find_if(trial.pieces, comes_later), {kind, x, y});
}

bool plays_alike(TrialFile one, const TrialFile& other) {
  one.trial.title = other.trial.title;
  one.trial.story = other.trial.story;
  one.maker = other.maker;
  one.proof = other.proof;
  return one == other;
}

}  // namespace clew::catalog
