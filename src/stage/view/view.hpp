// A game's picture and sound. A view reads its game and never changes it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audio/mixer.hpp"
#include "content/phrases.hpp"
#include "render/graphics.hpp"
#include "sim/game.hpp"
#include "ui/ui.hpp"

namespace clew::sim {
class InputLog;
}

namespace clew::stage {

/// The settings that views must honour.
struct Comfort {
  bool shake = true;
  bool head_bob = true;
  bool flashes = true;
  /// In degrees, to add to a camera's own.
  float wider_view = 0;
};

/// How many looks medals can earn for each hero. Their names are `hero_looks` in the game's text.
constexpr int32_t hero_looks = 3;

class HudLayout;

/// How often the player has read each tip. Until the arcade sets these, nothing is remembered.
struct TipMemory {
  std::function<int(const std::string& key)> times_read = [](const std::string& /*key*/) { return 0; };
  std::function<void(const std::string& key, int times)> remember = [](const std::string& /*key*/, int /*times*/) {};
};

/// All that a view draws and sounds with. It outlives the view.
struct Stage {
  render::Graphics& graphics;
  audio::Mixer& mixer;
  ui::Ui& ui;
  const content::Phrases& text;
  const Comfort& comfort;
  HudLayout& hud;
  const TipMemory& tips;
  /// On this run's scoreboard, before this run.
  int32_t best_score = 0;
  /// The run's inputs, where they are at hand, for a view that lists what happened before it was made. They may be
  /// read only while it is being made, and may go on past the game's tick.
  const sim::InputLog* inputs = nullptr;
  /// In a mode for two: whose picture this is, and what to call each player, as plain text.
  sim::Seat seat = 0;
  sim::BySeat<std::string> names;
  /// The maze is the one that everyone plays today, and may play again, so its ending gives nothing away.
  bool daily = false;
  /// The other seat's picture of the same game is on this screen too, so what they have in common is shown once.
  bool shares_screen = false;
  /// The board of a race is above the picture, and shows the score and the time left.
  bool under_board = false;
};

struct Moment {
  /// Seconds since the last frame; 0 while the game is paused.
  float dt = 0;
  /// How far the picture is from the last tick but one (0) to the last (1).
  float between = 1;
  /// Radians clockwise and up that the player has turned and the rules have not yet been given. Only the
  /// first picture of a split screen has it.
  Vec2 look{};
  /// The runs that are being raced: games of the same rules. Each keeps its place, and is null while it is not shown.
  std::vector<const sim::Game*> ghosts;
  /// How the hero and the ghosts are dressed: 0 as ever, or one of the game's `hero_looks` others.
  int32_t look_of_hero = 0;
  int32_t look_of_ghost = 0;
  /// Whether a person is playing, who needs prompts and can make choices.
  bool live = false;
  /// False behind the front screen, the instructions and the end screen.
  bool hud = true;
};

/// What the end screen says.
struct Ending {
  /// It counts up from `from` to `value`: "× 2.50" has a prefix and two decimals.
  struct Line {
    std::string label;
    double value = 0;
    std::string prefix;
    int decimals = 0;
    double from = 0;
    /// Shown in place of the number.
    std::string text;
    /// After the number: "× 8/3" is exact where decimals could not be.
    std::string suffix;
  };

  /// In a mode for two: what each did.
  struct Deed {
    std::string label;
    sim::BySeat<std::string> by_seat;
  };

  /// Something that the player never found, for a star on the last level's map.
  struct Secret {
    Vec2 at;
    std::string name;
  };

  std::string headline;
  /// Why the run ended.
  std::string reason;
  std::vector<Line> lines;
  /// A picture's name; the game's emblem if empty.
  std::string emblem;
  /// For the headline; the accent on a win and the danger colour on a loss if left out.
  std::optional<Colour> tint;
  std::optional<Secret> secret;
  std::vector<Deed> deeds;
};

/// A view may be made at any tick, and must then show that tick with no history: that is how a run is resumed and a
/// replay sought.
class View {
 public:
  virtual ~View() = default;

  /// After each step of the game. Sounds and effects start here.
  virtual void observe() = 0;
  /// Once a frame, and also many times with no `draw` between. It must not use the canvas.
  virtual void animate(const Moment& moment) = 0;
  /// Before each `draw`, with the same canvas, for a view that has controls of its own.
  virtual void take_input(const Moment& /*moment*/) {}
  virtual void draw(const Moment& moment) = 0;

  /// While true the rules wait, and so does the end screen: a cutscene, or a last animation.
  virtual bool holds_game() const { return false; }
  /// Ends, or hurries on, whatever holds the game.
  virtual void skip() {}

  /// While true, the first seat's picture takes the whole of a split screen: a cutscene, or a plan that both make.
  virtual bool fills_screen() const { return false; }

  /// While false, word of an achievement waits, since it would cover something that the player needs.
  virtual bool has_room_for_notice() const { return true; }

  /// While false, a trial's goals fade away, for the same reason.
  virtual bool has_room_for_goals() const { return true; }

  /// False for a button that does nothing just now, and that a touch screen then leaves out.
  virtual bool has_use_for(sim::Button /*button*/) const { return true; }

  /// For a game made of choices: the one that the player has made, once.
  virtual int32_t take_choice() { return sim::no_choice; }
  /// Goes up whenever it puts something new before the player, which presses meant for the old must not reach.
  virtual int32_t scenes_shown() const { return 0; }
  /// Whether it has settled and waits for a choice.
  virtual bool awaits_choice() const { return false; }
  /// Whether the view has a panel of its own open, which the back key closes where it would otherwise pause.
  virtual bool takes_back_key() const { return false; }

  /// Over the cards of a pick, which hide the HUD: what the player needs to know to choose. Empty for "Choose one".
  virtual std::string offer_heading() const { return {}; }

  virtual Ending ending() const = 0;
};

/// Each game's view folder defines one, `make_view`.
using MakeView = std::unique_ptr<View> (*)(Stage& stage, const sim::Game& game);

}  // namespace clew::stage
