// The way to each screen. Each is a file of its own, and these put it on the stack.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "store/backup.hpp"

namespace clew::arcade {

void open_front(Arcade& arcade);
/// Runs `then` now if the game's art is there, and otherwise shows that it is coming.
void once_fetched(Arcade& arcade, const GameEntry& entry, std::function<void()> then);
/// A game's own menu.
void open_lobby(Arcade& arcade, const GameEntry& entry);
void open_rivals(Arcade& arcade, sim::Setup setup);

/// What a run opens with.
enum class Opening : uint8_t { guide, pause, play };
/// Leaves all other screens, and suspends any run among them.
void open_play(Arcade& arcade, std::shared_ptr<Session> session, Opening opening);
void start_run(Arcade& arcade, const RunPlan& plan, Opening opening = Opening::guide);
/// Says so where the save has gone.
void resume_run(Arcade& arcade, const std::string& id);

/// `before_play` gives it a Start button.
void open_guide(Arcade& arcade, const GameEntry& entry, const std::string& mode, bool before_play);
void open_assists(Arcade& arcade, const GameEntry& entry, const std::string& mode);
void open_notebook(Arcade& arcade, const GameEntry& entry, const std::string& mode);
void open_pause(Arcade& arcade, Session& session);
void open_end(Arcade& arcade, const std::shared_ptr<Session>& session, stage::Ending ending);

/// The run with the id `marked` starts with the focus.
void open_scores(Arcade& arcade, const catalog::Board& board, const std::string& marked = {});
void open_replay(Arcade& arcade, sim::Replay replay);
void open_career(Arcade& arcade, const GameEntry& entry);
void open_settings(Arcade& arcade);
void open_keys(Arcade& arcade, std::string_view game);
void open_credits(Arcade& arcade);
void open_workshop(Arcade& arcade);

/// What is asked before something that cannot be undone.
struct Warning {
  std::string heading;
  /// Rich text: what would be lost.
  std::string note;
  /// The label of the button that leaves things as they are, which has the focus.
  std::string keep;
  /// The sign and label of the button that goes ahead.
  std::string_view sign;
  std::string label;
  std::function<void()> act;
  /// Its key goes ahead too.
  std::optional<stage::Action> action;
};
void open_warning(Arcade& arcade, Warning warning);
/// Ends the run and starts another, after a warning if there is anything to lose.
void ask_to_restart(Arcade& arcade, Session& session);

struct Question {
  std::string heading;
  std::string note;
  std::string text;
  size_t most_letters = 20;
  bool digits_only = false;
  /// The keys on the screen are those of an address.
  bool is_link = false;
  /// Gives what is wrong with an answer, or nothing. Left out, any answer will do.
  std::function<std::string(const std::string&)> refuse;
  std::function<void(const std::string&)> take;
};
void open_question(Arcade& arcade, Question question);

/// Opens a replay, a maze or a backup, or says why the file cannot be used.
void open_file(Arcade& arcade, const platform::FileDropped& file);
/// Leaves all other screens.
void open_import(Arcade& arcade, store::Backup backup);
void report(Arcade& arcade, const store::Notice& notice);

}  // namespace clew::arcade
