// The maze or trial that is being edited: its strokes, their undoing, its stored draft, and what each game makes of it.
#pragma once

#include <variant>

#include "arcade/shell/arcade.hpp"
#include "catalog/trial_parts.hpp"
#include "maze/distances.hpp"
#include "maze/generators.hpp"
#include "maze_files/inference.hpp"
#include "store/drafts.hpp"

namespace clew::arcade {

CLEW_ENUM(Brush, wall, floor, start, exit, piece)

/// The longest side of a maze that some game takes.
int32_t largest_playable_maze();

class MazeEditor {
 public:
  struct Verdict {
    const GameEntry* entry;
    sim::Setup setup;
    /// Empty where the game can be played.
    std::string refusal;
  };

  using Brought = std::variant<maze_files::Reading, catalog::TrialFile>;

  /// Starts on `brought`, or else the newest draft, or else a new maze.
  MazeEditor(Arcade& arcade, std::optional<Brought> brought);
  MazeEditor(const MazeEditor&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): a write that fails becomes a notice, so only a bug can throw.
  ~MazeEditor() { lift(); }

  /// The kind that `Brush::piece` paints.
  std::string piece;

  const maze::Layout& layout() const { return now_.layout; }
  /// How the maze's file was read, until the maze is painted on.
  const std::string& inferred() const { return now_.inferred; }
  const std::vector<Verdict>& verdicts() const { return verdicts_; }
  /// From the start to the nearest exit; empty where there is no way.
  const maze::Path& solution() const { return solution_; }
  /// Has a wall for each block of floor that cannot be reached from the start.
  const maze::Walls& cut_off() const { return cut_off_; }

  /// Nothing for a plain maze.
  const std::optional<catalog::TrialFile>& trial() const { return now_.trial; }
  /// Empty where the trial can be played.
  const std::string& trial_refusal() const { return trial_refusal_; }
  /// Ends any stroke, which has not been judged yet. Nothing if the trial is refused.
  std::optional<catalog::TrialFile> trial_to_play();
  const std::vector<catalog::TrialPart>& piece_kinds() const { return piece_kinds_; }
  /// Each is one step to undo. A change to how the trial plays makes it a draft again.
  void make_trial(const sim::GameDefinition& game, std::string_view mode);
  void revise(std::optional<catalog::TrialFile> trial);
  /// Takes the player's best run as the trial's proof, if that is gold.
  void look_for_proof();

  /// All that is painted until the next `lift` is one step to undo.
  void paint(Brush brush, maze::Tile tile);
  void lift();
  /// Drops what has been painted since the last `lift`.
  void take_back();
  /// Each begins another draft, and leaves this one stored, unless it was made here and never painted on.
  void generate(const maze::Recipe& recipe);
  /// A border round empty floor, with a start and an exit.
  void blank(int32_t width, int32_t height);
  void bring(maze_files::Reading reading);
  void bring(catalog::TrialFile trial);

  /// Of the stored drafts, counted from 1.
  size_t draft_number() const;
  size_t draft_count() const { return ids_.size(); }
  void leaf(int by);
  void discard();

  void undo() { travel(undone_, done_); }
  void redo() { travel(done_, undone_); }

 private:
  struct Draft {
    std::string id;
    maze::Layout layout;
    bool disposable = false;
    std::string inferred;
    std::optional<catalog::TrialFile> trial;
  };

  std::string new_id() const;
  void remember();
  void begin(maze::Layout layout, bool disposable, std::optional<catalog::TrialFile> trial = {});
  void judge_trial();
  void take_up(Draft draft);
  bool take_up_stored(const std::string& id);
  void travel(std::vector<Draft>& leaving, std::vector<Draft>& arriving);
  void survey();
  void store_and_judge();

  Arcade& arcade_;
  store::Drafts drafts_;
  std::vector<std::string> ids_;
  Draft now_;
  std::vector<Draft> done_;
  std::vector<Draft> undone_;
  bool painting_ = false;
  std::vector<Verdict> verdicts_;
  std::string trial_refusal_;
  std::vector<catalog::TrialPart> piece_kinds_;
  maze::Path solution_;
  maze::Walls cut_off_;
};

}  // namespace clew::arcade
