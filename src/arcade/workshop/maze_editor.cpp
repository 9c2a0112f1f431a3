#include "arcade/workshop/maze_editor.hpp"

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "catalog/trial_editing.hpp"
#include "catalog/trials.hpp"
#include "maze/rooms.hpp"
#include "maze/route.hpp"
#include "store/calendar.hpp"

namespace clew::arcade {
namespace {

constexpr size_t most_undos = 200;
constexpr maze::Recipe first_recipe{maze::Algorithm::backtracker, 21, 21, 0.1_fx};
const std::array<sim::Goal, 3> first_medals{{{}, {.within = 90}, {.within = 45}}};

}  // namespace

int32_t largest_playable_maze() {
  int32_t largest = 0;
  for (const sim::GameDefinition* game : catalog::games()) largest = std::max(largest, game->rules.largest_maze);
  return largest;
}

MazeEditor::MazeEditor(Arcade& arcade, std::optional<Brought> brought)
    : arcade_(arcade), drafts_(arcade.files), ids_(drafts_.ids()) {
  for (const GameEntry& entry : arcade.entries) {
    if (entry.definition.rules.largest_maze == 0) continue;
    verdicts_.push_back(
        {&entry, catalog::standard_setup(entry.definition, store::short_seed(arcade.platform.entropy()))});
  }
  if (brought) {
    std::visit([this](auto& it) { bring(std::move(it)); }, *brought);
  } else {
    while (!ids_.empty() && !take_up_stored(ids_.back())) ids_.pop_back();
    if (ids_.empty()) generate(first_recipe);
  }
  done_.clear();
}

std::string MazeEditor::new_id() const {
  std::string id;
  while (id.empty() || std::ranges::count(ids_, id) > 0)
    id = store::new_run_id("maze", arcade_.platform.utc_seconds(), arcade_.platform.entropy());
  return id;
}

void MazeEditor::remember() {
  if (done_.size() == most_undos) done_.erase(done_.begin());
  done_.push_back(now_);
  undone_.clear();
}

void MazeEditor::take_up(Draft draft) {
  now_ = std::move(draft);
  // Another window is drawing on it, so this one works on a copy.
  while (!drafts_.claim(now_.id)) now_.id = new_id();
  if (std::ranges::count(ids_, now_.id) == 0) ids_.push_back(now_.id);
  store_and_judge();
}

bool MazeEditor::take_up_stored(const std::string& id) {
  const std::optional<store::Draft> stored = drafts_.read(id);
  if (stored) take_up({.id = id, .layout = maze::from_rows(stored->rows), .trial = stored->trial});
  return stored.has_value();
}

void MazeEditor::store_and_judge() {
  const std::vector<std::string> rows = to_rows(now_.layout);
  judge_trial();
  drafts_.write(now_.id, {rows, now_.trial});
  for (Verdict& verdict : verdicts_) {
    try {
      catalog::apply_maze(verdict.entry->definition, verdict.setup, rows);
      verdict.refusal.clear();
    } catch (const Error& error) {
      verdict.refusal = error.cause();
    }
  }
  survey();
}

void MazeEditor::judge_trial() {
  trial_refusal_.clear();
  piece_kinds_.clear();
  if (!now_.trial) return;
  catalog::TrialFile& file = *now_.trial;
  piece_kinds_ = trial_parts(catalog::game_named(file.game), file.mode, catalog::PartKind::piece);
  if (std::ranges::count(piece_kinds_, piece, &catalog::TrialPart::id) == 0)
    piece = piece_kinds_.empty() ? "" : piece_kinds_.front().id;
  try {
    const catalog::Board board = catalog::Board::of(catalog::setup_of(file));
    const std::vector<const store::Record*> runs = store::scoreboard(arcade_.runs.records(), board);
    if (file.proof.size() > 0 || runs.empty() || catalog::trial_medal(runs.front()->result.tally) != sim::Medal::gold)
      return;
    const std::optional<sim::Replay> gold = arcade_.runs.open(std::string(runs.front()->id));
    if (!gold || gold->inputs.size() > catalog::longest_proof) return;
    file.proof = gold->inputs;
    file.maker = arcade_.settings().name;
  } catch (const Error& error) {
    trial_refusal_ = error.cause();
  }
}

std::optional<catalog::TrialFile> MazeEditor::trial_to_play() {
  lift();
  return trial_refusal_.empty() ? now_.trial : std::nullopt;
}

void MazeEditor::look_for_proof() {
  if (now_.trial && now_.trial->proof.size() == 0) store_and_judge();
}

void MazeEditor::make_trial(const sim::GameDefinition& game, std::string_view mode) {
  catalog::TrialFile file =
      now_.trial.value_or(catalog::TrialFile{.maze = to_rows(now_.layout), .trial = {.medals = first_medals}});
  move_to_mode(file, game, mode);
  revise(std::move(file));
}

void MazeEditor::revise(std::optional<catalog::TrialFile> trial) {
  if (trial == now_.trial) return;
  lift();
  remember();
  if (trial && now_.trial && !plays_alike(*trial, *now_.trial)) trial->proof = {};
  now_.trial = std::move(trial);
  now_.disposable = false;
  store_and_judge();
}

void MazeEditor::survey() {
  const maze::Layout& maze = now_.layout;
  solution_.clear();
  cut_off_ = maze::Walls::like(maze.walls);
  if (!maze.start) return;
  if (const auto route = maze::straight_route(maze.walls, *maze.start, maze.exits)) solution_ = route->blocks();
  const maze::Distances distances = maze::distances_from(maze.walls, *maze.start);
  for (const maze::Tile tile : maze::open_tiles(maze.walls)) {
    if (distances[tile] == maze::unreachable) cut_off_[tile] = maze::Block::wall;
  }
}

void MazeEditor::paint(Brush brush, maze::Tile tile) {
  if (!now_.layout.walls.contains(tile)) return;
  maze::Layout changed = now_.layout;
  changed.walls[tile] = brush == Brush::wall ? maze::Block::wall : maze::Block::floor;
  if (changed.start == tile) changed.start.reset();
  std::erase(changed.exits, tile);
  if (brush == Brush::start) changed.start = tile;
  if (brush == Brush::exit) changed.exits = {tile};
  std::optional<catalog::TrialFile> trial = now_.trial;
  if (trial) {
    catalog::put_piece(trial->trial, brush == Brush::piece ? piece : "", tile.x, tile.y);
    trial->maze = to_rows(changed);
  }
  if (changed == now_.layout && trial == now_.trial) return;
  if (trial) trial->proof = {};
  if (!std::exchange(painting_, true)) remember();
  now_ = {.id = now_.id, .layout = std::move(changed), .trial = std::move(trial)};
  survey();
}

void MazeEditor::lift() {
  if (std::exchange(painting_, false)) store_and_judge();
}

void MazeEditor::take_back() {
  if (!std::exchange(painting_, false)) return;
  now_ = std::move(done_.back());
  done_.pop_back();
  survey();
}

void MazeEditor::generate(const maze::Recipe& recipe) {
  Random random{arcade_.platform.entropy()};
  begin(maze::generate(recipe, random), true);
}

void MazeEditor::blank(int32_t width, int32_t height) {
  maze::Walls walls = maze::Walls::filled(width, height, maze::Block::wall);
  maze::fill(walls, walls.area().grown(-1), maze::Block::floor);
  begin({std::move(walls), maze::Tile{1, 1}, {maze::Tile{width - 2, height - 2}}}, true);
}

void MazeEditor::bring(maze_files::Reading reading) {
  begin(std::move(reading.layout), false);
  now_.inferred = reading.inferred();
}

void MazeEditor::bring(catalog::TrialFile trial) {
  maze::Layout layout = maze::from_rows(trial.maze);
  begin(std::move(layout), false, std::move(trial));
}

void MazeEditor::begin(maze::Layout layout, bool disposable, std::optional<catalog::TrialFile> trial) {
  lift();
  remember();
  take_up({now_.disposable ? now_.id : new_id(), std::move(layout), disposable, "", std::move(trial)});
}

size_t MazeEditor::draft_number() const { return std::ranges::find(ids_, now_.id) - ids_.begin() + 1; }

void MazeEditor::leaf(int by) {
  lift();
  remember();
  const std::string id = ids_[(draft_number() - 1 + ids_.size() + by) % ids_.size()];
  if (id != now_.id && !take_up_stored(id)) std::erase(ids_, id);
}

void MazeEditor::discard() {
  lift();
  remember();
  drafts_.remove(now_.id);
  std::erase(ids_, now_.id);
  while (!ids_.empty() && !take_up_stored(ids_.back())) ids_.pop_back();
  if (!ids_.empty()) return;
  Random random{arcade_.platform.entropy()};
  take_up({new_id(), maze::generate(first_recipe, random), true});
}

void MazeEditor::travel(std::vector<Draft>& leaving, std::vector<Draft>& arriving) {
  lift();
  if (arriving.empty()) return;
  leaving.push_back(now_);
  take_up(std::move(arriving.back()));
  arriving.pop_back();
}

}  // namespace clew::arcade
