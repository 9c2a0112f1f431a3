// The browser's program. web/main.js makes a `Program` and calls it for each frame; web/clew.d.ts declares it all.
#include <emscripten/bind.h>

#include <deque>

#include "arcade/screens/screens.hpp"
#include "arcade/sharing/links.hpp"
#include "arcade/shell/app.hpp"
#include "catalog/game_list.hpp"
#include "catalog/judge.hpp"
#include "content/assets.hpp"
#include "core/json.hpp"
#include "platform/web/browser.hpp"
#include "render/canvas/text_watch.hpp"
#include "store/backup.hpp"
#include "store/calendar.hpp"
#include "web/reader.hpp"

namespace clew::web {
namespace {

using emscripten::val;

/// On a phone, in hundredths, until the player chooses another.
constexpr int32_t phone_text_size = 150;

/// With Chinese punctuation, and the wide forms of Latin letters.
bool is_han(char32_t letter) {
  return (letter >= 0x3000 && letter <= 0x9FFF) || (letter >= 0xFF00 && letter <= 0xFFEF);
}

/// Scripts can read nothing from a C++ exception, so each becomes one of their own.
template <class Work>
auto for_scripts(Work&& work) {
  std::string message;
  try {
    return work();
  } catch (const std::exception& error) {
    message = error.what();
  }
  val::global("Error").new_(message).throw_();
}

void mount(std::string pack) {
  static std::deque<std::string> packs;
  for_scripts([&] { content::mount_pack(packs.emplace_back(std::move(pack))); });
}

/// What `clew verify --json` prints.
std::string verify(const std::string& bytes) {
  return for_scripts([&] {
    const sim::Replay replay = sim::read_replay(bytes);
    return to_json(verdict_line(replay.setup, catalog::judge(replay)));
  });
}

class Program {
 public:
  explicit Program(val host) : host_(std::move(host)) {
    for_scripts([&] {
      browser_.emplace(host_);
      render::text_watch.on_missing = [this](char32_t letter) {
        if (is_han(letter)) want("han");
      };
      open();
      arcade::Arcade& arcade = app_->arcade();
      if (host_["screen"]["isPhone"].as<bool>() && arcade.preferences.find("text_size") == nullptr)
        change_settings([](arcade::Settings& settings) { settings.text_size.value = phone_text_size; });
      if (const val refusal = host_["store"]["refusal"]; !refusal.isUndefined())
        report(arcade, {store::Trouble::unwritable, "", refusal.as<std::string>()});
    });
  }

  /// True if the next can wait for input.
  bool frame() {
    return for_scripts([&] {
      if (!app_) return true;
      app_->frame();
      reader_.tell();
      // The browser has the last word on this: Esc leaves the full screen, and only a gesture enters it.
      const bool full = host_["screen"].call<bool>("isFull");
      if (full != app_->arcade().settings().full_screen)
        change_settings([&](arcade::Settings& settings) { settings.full_screen = full; });
      return app_->resting();
    });
  }

  std::string screen() const { return app_ ? std::string(app_->screen_name()) : ""; }

  void give_focus(const std::string& id) {
    if (app_) app_->arcade().ui.reveal_token(std::stoull(id));
  }

  val mix(int frames) {
    const std::span<const float> samples = browser_->mix(frames);
    return val(emscripten::typed_memory_view(samples.size(), samples.data()));
  }

  /// The first pack has lighter copies of each game's icons.
  void forget_art(const std::string& game) {
    if (app_) app_->arcade().frontend.graphics.art.forget(catalog::game_named(game).asset_path(""));
  }

  void open_link(const std::string& link) {
    if (app_) for_scripts([&] { arcade::open_link(app_->arcade(), link); });
  }

  void complain(const std::string& line) {
    if (app_) app_->arcade().complain(line);
  }

  void export_data() {
    if (!app_) return;
    try {
      app_->arcade().export_file("clew-" + store::date_of(browser_->utc_seconds()) + ".clewdata",
                                 store::write_backup(app_->arcade().files));
    } catch (const Error& error) {
      complain(error.what());
    }
  }

  /// Empty unless a run is open that could be resumed.
  std::string open_run() { return app_ ? app_->arcade().open_run : ""; }

  /// Opens a suspended run, paused, if it is still there.
  void resume(const std::string& id) {
    if (!app_ || id.empty() || id == open_run()) return;
    for_scripts([&] {
      arcade::Arcade& arcade = app_->arcade();
      if (auto session = arcade::Session::resume(arcade, id)) open_play(arcade, session, arcade::Opening::pause);
    });
  }

  /// All that was on the graphics card is gone, so the arcade is closed, which saves any run.
  void lose_context() {
    interrupted_run_ = open_run();
    if (app_) asked_language_ = app_->arcade().hooks.language;
    for_scripts([&] { app_.reset(); });
  }

  void restore_context() {
    for_scripts([&] { open(); });
    resume(interrupted_run_);
  }

 private:
  /// Asks for a pack, and tells whether it has come.
  bool want(const std::string& pack) { return host_["packs"].call<bool>("want", pack); }

  void open() {
    arcade::Hooks hooks{.language = asked_language_,
                        .locales = emscripten::vecFromJSArray<std::string>(host_["locales"]),
                        .fetch_art = [this](const std::string& game) { return want("game-" + game); },
                        .fetch_language =
                            [this](const std::string& code) {
                              host_.call<void>("useLanguage", code);
                              return code == "en" || want("language-" + code);
                            },
                        .show_files = [this] { host_["files"].call<void>("show"); },
                        .show_field =
                            [this](const arcade::TextField& field) {
                              host_["field"].call<void>("show", field.heading, field.note, field.text,
                                                        static_cast<int>(field.most_letters), field.digits_only);
                            },
                        .take_field =
                            [this] {
                              const val text = host_["field"].call<val>("take");
                              return text.isUndefined() ? std::nullopt : std::optional(text.as<std::string>());
                            },
                        .transcript = &reader_.transcript,
                        .address = host_["address"].as<std::string>(),
                        .is_served = host_["served"].as<bool>()};
    if (!host_["trace"].isUndefined())
      hooks.trace = [this](const Value& line) { host_.call<void>("trace", to_json(line)); };
    app_.emplace(*browser_, std::move(hooks));
  }

  void change_settings(const std::function<void(arcade::Settings&)>& change) {
    arcade::Settings settings = app_->arcade().settings();
    change(settings);
    app_->arcade().change_settings(settings);
  }

  val host_;
  std::string asked_language_ = host_["askedLanguage"].as<std::string>();
  std::string interrupted_run_;
  Reader reader_{host_["reader"]};
  std::optional<platform::Browser> browser_;
  std::optional<arcade::App> app_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(program) {
  emscripten::function("mount", &mount);
  emscripten::function("verify", &verify);
  emscripten::class_<Program>("Program")
      .constructor<val>()
      .function("frame", &Program::frame)
      .function("screen", &Program::screen)
      .function("giveFocus", &Program::give_focus)
      .function("mix", &Program::mix)
      .function("forgetArt", &Program::forget_art)
      .function("openLink", &Program::open_link)
      .function("openRun", &Program::open_run)
      .function("resume", &Program::resume)
      .function("complain", &Program::complain)
      .function("exportData", &Program::export_data)
      .function("loseContext", &Program::lose_context)
      .function("restoreContext", &Program::restore_context);
}

}  // namespace clew::web
