// What every screen works with: the machine, the frontend, the stored data, the games, and the way to other screens.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "arcade/online/online.hpp"
#include "arcade/shell/game_entry.hpp"
#include "arcade/shell/screen.hpp"
#include "arcade/shell/settings.hpp"
#include "arcade/shell/toasts.hpp"
#include "platform/platform.hpp"
#include "session/session.hpp"

namespace clew::arcade {

struct TextField {
  std::string heading;
  std::string note;
  std::string text;
  size_t most_letters = 0;
  bool digits_only = false;
};

struct Hooks {
  /// Given a line of JSON for each change of screen, notice, event and result.
  std::function<void(const Value&)> trace;
  /// Given each run as it is finished or suspended.
  std::function<void(const sim::Replay&)> record;
  /// A language's code, which stands in for the setting until that is changed.
  std::string language;
  /// The system's or the browser's tags, the most wanted first.
  std::vector<std::string> locales;

  // The rest are a browser's.
  /// Asks for a game's art, and tells whether it has come.
  std::function<bool(const std::string& game)> fetch_art;
  /// Asks for a language, for the page too, and tells whether it has come.
  std::function<bool(const std::string& code)> fetch_language;
  /// Shows the page's own controls for opening and exporting files.
  std::function<void()> show_files;
  /// Shows the page's own text field, which brings up a phone's keyboard. Leaving it presses Esc.
  std::function<void(const TextField&)> show_field;
  /// What was entered there, once.
  std::function<std::optional<std::string>()> take_field;
  /// Is given each frame, for a screen reader.
  ui::Transcript* transcript = nullptr;
  /// Of the page, for links.
  std::string address;
  /// Whether the page comes from a server with rooms and boards, which is the only one that it can reach.
  bool is_served = false;
};

using session::RunPlan;
using session::Session;

class Arcade final : public session::Host {
 public:
  /// Goes `down` the stack, though never past the front screen, and then up to `screen` if there is one.
  struct Move {
    size_t down = 0;
    std::unique_ptr<Screen> screen;
  };

  Arcade(platform::Platform& machine, Hooks given);

  Hooks hooks;
  stage::Frontend frontend;
  ui::Ui& ui = frontend.ui;
  const content::Phrases& text = frontend.text;
  store::Preferences preferences{files};
  std::vector<GameEntry> entries;
  Toasts toasts;
  render::Governor governor;
  Online online{*this};
  /// The focus or a gamepad was lost in this frame.
  bool interrupted = false;
  bool quitting = false;
  /// The id of the run that is open, once some of it has been played and until it is over.
  std::string open_run;
  /// Where `go_home` stops short of the front screen: the workshop or a screen of the Thread, while it is open.
  const Screen* home = nullptr;

  const Settings& settings() const { return settings_; }
  /// Applies them and stores what has changed.
  void change_settings(const Settings& settings);
  /// The code of the one that is chosen. Until `speaks_language`, the text is still in the one before.
  const std::string& language() const { return language_; }
  bool speaks_language() const { return spoken_ == language_; }
  /// Stores it as the setting.
  void choose_language(const std::string& code);
  /// Changes the text to the chosen language, if that has come.
  void take_up_language();
  /// For a new window size or quality.
  void restart_governor();

  /// Throws an Error for an unknown game.
  GameEntry& entry(std::string_view id);
  GameEntry& entry(const Session& session) { return entry(session.setup().game); }
  /// Dresses the screens for a game, and frees the art of the one before. No view of that one may be left.
  void feature(const GameEntry& entry);
  /// The first game, until another is featured.
  const GameEntry& featured() const { return *featured_; }
  /// Until it has, only the game's text, rules and icons are there.
  bool has_art(const GameEntry& entry) const { return !hooks.fetch_art || hooks.fetch_art(entry.id); }
  render::Picture picture(std::string_view name) { return frontend.graphics.art.picture(name); }

  /// Whether Ctrl went down with the key that bears this letter. All other keys go by their place.
  bool shortcut(ui::Control letter) const;

  /// Whether a control of the featured game's action went down, other than one that menus use for themselves.
  bool pressed_in_menu(stage::Action action) const;
  /// The name of such a control on the device in hand; empty if there is none.
  std::string key_in_menu(stage::Action action) const;

  /// These take effect when the frame ends.
  void push(std::unique_ptr<Screen> screen) { moves_.push_back({0, std::move(screen)}); }
  void pop() { moves_.push_back({1, nullptr}); }
  void go_home() { moves_.push_back({SIZE_MAX, nullptr}); }
  bool is_home(std::string_view screen) const { return home != nullptr && home->name() == screen; }
  std::vector<Move> take_moves() { return std::exchange(moves_, {}); }

  /// On the screen, where an error is translated, and to whoever started the program.
  void complain(const std::string& line);
  /// `notice` is shown once the text is known to be on the clipboard.
  void copy(const std::string& copied, std::string notice);
  void announce_copy() { toasts.add({.text = copy_notice_}); }
  /// Says where the file went, or why it could not be written.
  void export_file(const std::string& name, const std::string& bytes);
  void trace(const Value& line) const;

 private:
  std::string player_name() const override { return settings_.name; }
  int32_t hero_look(std::string_view game) const override;
  bool is_slowed() const override { return settings_.speed < 100; }
  void on_step(const Session& session, const session::Step& step) override;
  void on_stop(const Session& session) override;

  void apply_settings();
  void settle_language();

  Settings settings_ = read_settings(preferences);
  std::string language_;
  std::string spoken_ = "en";
  const GameEntry* featured_ = nullptr;
  std::vector<Move> moves_;
  std::string copy_notice_;
};

}  // namespace clew::arcade
