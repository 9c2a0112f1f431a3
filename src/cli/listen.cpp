#include "arcade/shell/listed_views.hpp"
#include "audio/wav.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "cli/stage_options.hpp"
#include "platform/desktop/write_file.hpp"
#include "platform/headless/headless.hpp"
#include "stage/view/frontend.hpp"

namespace clew::cli {
namespace {

constexpr size_t samples_per_tick = 2 * audio::sample_rate / ticks_per_second;

int run_listen(const Arguments& arguments) {
  const auto ticks = static_cast<Ticks>(std::lround(arguments.number("--seconds", 0.1, 1800, 30) * ticks_per_second));
  const Ticks start = arguments.whole("--tick", 0, sim::longest_run, 0);
  platform::expect_writable(arguments.text("--output"));

  const platform::Headless platform({64, 64});
  stage::Frontend frontend;
  const auto autoplay = chosen_autoplay(arguments.text("SOURCE"), arguments);
  autoplay->run_to(start);
  autoplay->open(frontend.stage(), arcade::view_maker(autoplay->definition()), start);
  std::vector<float> samples(ticks * samples_per_tick);
  for (Ticks tick = 0; tick < ticks; ++tick) {
    autoplay->advance(1.F / ticks_per_second);
    frontend.mixer.render(std::span(samples).subspan(tick * samples_per_tick, samples_per_tick));
    show_progress("tick", tick + 1, ticks);
  }
  platform::write_file(arguments.text("--output"), audio::encode_wav(samples));
  return exit_done;
}

}  // namespace

Command listen_command() {
  return {"listen", "Record what the player hears, without a window", "clew listen knight --seconds 20 -o knight.wav",
          with_setup_options({"SOURCE", "", "A game or a replay file", true},
                             {skill_option(),
                              {"--seconds", "S", "How long; 30 if left out"},
                              {"--tick", "T", "Where to start"},
                              output({"-o,--output", "OUT.wav", "Where to write the sound", true})}),
          run_listen};
}

}  // namespace clew::cli
