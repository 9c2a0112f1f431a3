#include "arcade/screens/screens.hpp"
#include "arcade/shell/app.hpp"
#include "arcade/shell/listed_views.hpp"
#include "cli/commands.hpp"
#include "cli/setup_options.hpp"
#include "cli/stage_options.hpp"
#include "core/text.hpp"
#include "platform/desktop/write_file.hpp"
#include "platform/headless/headless.hpp"
#include "stage/view/frontend.hpp"

namespace clew::cli {
namespace {

constexpr float screen_settles_after = 4;
constexpr int tallest_strip = 16000;

render::Image draw_play(const Arguments& arguments, Pixels size, render::Quality quality, float after) {
  stage::Frontend frontend;
  if (arguments.has("--language")) frontend.text = content::Phrases(chosen_language(arguments));
  const auto autoplay = chosen_autoplay(arguments.text("SOURCE"), arguments);
  const stage::Profile profile = stage::load_profile(autoplay->definition());
  render::Governor governor;
  governor.start(quality, render::Graphics::is_software(), size.x * size.y);
  frontend.graphics.detail = governor.detail();
  frontend.dress_for(profile);
  frontend.ui.text_scale = static_cast<float>(arguments.whole("--text-size", 100, 200, 100)) / 100;
  stage::ViewRunner& runner =
      autoplay->open(frontend.stage(), arcade::view_maker(autoplay->definition()),
                     arguments.whole("--tick", 0, sim::longest_run, profile.preview_tick),
                     arguments.has("--seat") ? std::optional(arguments.whole("--seat", 0, 1, 0)) : std::nullopt);
  runner.moment.look_of_hero = arguments.whole("--look", 0, stage::hero_looks, 0);
  // An opening scene fades in from black.
  const bool opening = autoplay->game().tick() == 0 && runner.holds_game() && !arguments.has("--after");
  runner.linger(opening ? screen_settles_after : after);
  render::Image strip{{size.x, 0}};
  const int32_t frames = arguments.whole("--frames", 1, tallest_strip / size.y + 1, 1);
  for (int32_t index = 0; index < frames; ++index) {
    for (int tick = 0; index > 0 && tick < ticks_per_second / 10; ++tick) autoplay->advance(1.F / ticks_per_second);
    frontend.graphics.draw_screen(size, [&] {
      frontend.ui.begin_frame(0);
      runner.draw();
    });
    const render::Image frame = render::Graphics::read_screen(size);
    strip.texels.insert(strip.texels.end(), frame.texels.begin(), frame.texels.end());
    strip.size.y += size.y;
  }
  return strip;
}

/// Lets time pass on a small screen, where frames are cheap.
void pass(arcade::App& app, platform::Headless& platform, float seconds) {
  constexpr float frame_seconds = 0.1F;
  for (int frames = std::lround(seconds / frame_seconds); frames > 0; --frames) {
    platform.pass(frame_seconds);
    app.frame();
  }
}

void open_screen(arcade::App& app, platform::Headless& platform, const Arguments& arguments,
                 const std::string& screen) {
  constexpr int most_skips = 200;
  const auto autoplay = chosen_autoplay(arguments.text("SOURCE"), arguments);
  const Ticks usual = screen == "end"     ? sim::longest_run
                      : screen == "guide" ? 0
                                          : stage::load_profile(autoplay->definition()).preview_tick;
  autoplay->run_to(arguments.whole("--tick", 0, sim::longest_run, usual));
  sim::Run run = autoplay->take_run();
  if (screen == "end") run.quit();
  const arcade::RunPlan plan{run.setup()};
  open_play(app.arcade(), arcade::Session::take_over(app.arcade(), plan, std::move(run)),
            screen == "guide" ? arcade::Opening::guide : arcade::Opening::pause);
  pass(app, platform, 0.2F);
  for (int skips = 0; screen == "end" && !app.screen_name().ends_with(screen) && skips < most_skips; ++skips) {
    platform.tap(platform::Control::pad_a);
    pass(app, platform, 0.1F);
  }
  // Keys are named for the device that was used last.
  platform.tap(platform::Control::scroll_lock);
}

render::Image draw_arcade(const Arguments& arguments, platform::Headless& platform, render::Quality quality,
                          float after) {
  arcade::App app(platform, {.language = chosen_language(arguments)});
  const platform::Size size = platform.size();
  arcade::Settings settings;
  settings.text_size.value = arguments.whole("--text-size", 100, 200, 100);
  settings.quality = render::Quality::low;
  app.arcade().change_settings(settings);
  platform.resize({size.width / 4, size.height / 4});
  if (arguments.has("--screen"))
    open_screen(app, platform, arguments, arguments.choice("--screen", {"guide", "pause", "end"}, ""));
  pass(app, platform, 0.3F);
  const std::string keys = arguments.text("--keys");
  for (const std::string_view name : split(keys, ',')) {
    if (name.empty()) continue;
    const auto key = from_name<platform::Control>(lower_case(trimmed(name)));
    if (!key) throw UsageError("--keys: there is no key " + in_quotes(name));
    platform.tap(*key);
    pass(app, platform, 0.3F);
  }
  pass(app, platform, arguments.has("--after") ? after : screen_settles_after);
  settings = app.arcade().settings();
  settings.quality = quality;
  app.arcade().change_settings(settings);
  platform.resize(size);
  app.frame();
  return render::Graphics::read_screen({size.width, size.height});
}

int run_shot(const Arguments& arguments) {
  const Pixels size = chosen_size(arguments);
  const render::Quality quality = chosen_quality(arguments, render::Quality::high);
  const auto after = static_cast<float>(arguments.number("--after", 0, 3600, 0));
  platform::expect_writable(arguments.text("--output"));
  platform::Headless platform({size.x, size.y});
  const bool in_arcade = lower_case(arguments.text("SOURCE")) == "menu" || arguments.has("--screen");
  if (in_arcade && arguments.has("--frames")) throw UsageError("--frames draws play, and not the menu or a --screen");
  if (!in_arcade && arguments.has("--keys"))
    throw UsageError("--keys are pressed on the menu or a --screen, not in play");
  const render::Image picture =
      in_arcade ? draw_arcade(arguments, platform, quality, after) : draw_play(arguments, size, quality, after);
  platform::write_file(arguments.text("--output"), render::encode_png(picture));
  return exit_done;
}

}  // namespace

Command shot_command() {
  return {"shot", "Draw what the player sees, without a window", "clew shot knight --seed 7 --tick 600 -o knight.png",
          with_setup_options({"SOURCE", "", "A game, a replay file, or menu", true},
                             {skill_option(),
                              {"--tick", "T", "The moment to draw; the run's end if it is shorter"},
                              {"--after", "S", "Let S more seconds pass for the picture alone"},
                              {"--frames", "N", "Draw N frames a tenth of a second apart, one under another"},
                              {"--screen", "NAME", "Draw the game's guide, pause or end screen"},
                              {"--keys", "K,K", "On the menu or a --screen, press these keys first"},
                              {"--text-size", "P", "From 100 to 200"},
                              {"--look", "N", "Dress the hero in a look that medals earn, from 1 to 3"},
                              {"--seat", "N", "In a mode for two, draw only the picture of seat 0 or 1"},
                              size_option(),
                              quality_option(),
                              language_option(),
                              output({"-o,--output", "OUT.png", "Where to write the picture", true})}),
          run_shot};
}

}  // namespace clew::cli
