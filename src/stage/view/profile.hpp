// How the arcade presents a game and reads its controls, from the game's game.toml.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "sim/definition.hpp"
#include "sim/input.hpp"
#include "stage/scenery/paper.hpp"
#include "ui/ui.hpp"

namespace clew::stage {

/// The rules' buttons, in their order, and then what never reaches the rules as a button.
CLEW_ENUM(Action, up, down, left, right, action, alt, use, look_left, look_right, look_up, look_down, extra_1, extra_2,
          extra_3, extra_4, extra_5, extra_6, pause, restart)

using Bindings = std::array<std::vector<ui::Control>, names_of<Action>.size()>;

/// `steps`: a stick presses the direction buttons. `stick`: it is passed on as it is. `choices`: the view makes them.
CLEW_ENUM(Movement, steps, stick, choices)

/// How an event shows on the thread map. `numbered` counts them, and shows a place that comes up twice as a danger.
CLEW_ENUM(Mark, prize, danger, plain, numbered)

/// What the left thumb has. `stick` starts wherever it lands; `cross` is four buttons that it can slide between.
CLEW_ENUM(Steering, none, stick, cross)

constexpr size_t most_touch_buttons = 3;

/// A game whose view takes taps itself has none of these.
struct TouchLayout {
  Steering steering = Steering::none;
  /// A drag elsewhere turns the view.
  bool look = false;
  /// For the right thumb, the largest first. Each shows the icon `button_<name>`.
  std::vector<sim::Button> buttons;
  CLEW_FIELDS(steering, look, buttons)
};

struct Profile {
  std::string game;
  ui::Theme theme;
  Movement movement = Movement::steps;
  bool mouse_look = false;
  /// The pause screen hides the game.
  bool hidden_in_pause = false;
  /// In the pause, cancel ends the run where it would otherwise go back to it.
  bool cancel_ends_run = false;
  /// False where a ghost in the maze would give a secret away.
  bool ghost_figure = true;
  /// The actions that are held, and that the player may turn into toggles.
  std::vector<Action> holds;
  /// The only mode in which they are held; empty for all.
  std::string holds_mode;
  Bindings bindings;
  TouchLayout touch;
  /// What the thread map is drawn on, and which events it shows.
  Paper paper;
  std::vector<std::pair<std::string, Mark>> marks;
  /// The front screen shows the expert bot on this seed, from this tick.
  Seed preview_seed = 1;
  Ticks preview_tick = 0;
};

Profile load_profile(const sim::GameDefinition& game);

}  // namespace clew::stage
