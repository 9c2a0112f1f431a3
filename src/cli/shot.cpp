#include "cli/commands.hpp"
#include "cli/setup_options.hpp"
#include "cli/stage_options.hpp"
#include "platform/desktop/write_file.hpp"
#include "platform/headless/headless.hpp"
#include "stage/studio.hpp"

namespace clew::cli {
namespace {

int run(const Arguments& arguments) {
  const Pixels size = chosen_size(arguments);
  const render::Quality quality = chosen_quality(arguments, render::Quality::high);
  const auto after = static_cast<float>(arguments.number("--after", 0, 600, 0));
  platform::expect_writable(arguments.text("--output"));

  const platform::Headless platform({size.x, size.y});
  stage::Studio studio;
  const auto rehearsal = chosen_rehearsal(arguments.text("SOURCE"), arguments);
  const stage::Profile profile = stage::load_profile(rehearsal->cartridge());
  render::Governor governor;
  governor.start(quality, render::Graphics::is_software(), size.x * size.y);
  studio.graphics.detail = governor.detail();
  studio.dress_for(profile);
  stage::Show& show =
      rehearsal->open(studio.stage(), arguments.whole("--tick", 0, sim::longest_run, profile.preview_tick));
  show.linger(after);
  studio.graphics.draw_screen(size, [&] {
    studio.ui.begin_frame(0);
    show.draw();
  });
  platform::write_file(arguments.text("--output"), render::encode_png(render::Graphics::read_screen(size)));
  return exit_done;
}

}  // namespace

Command shot_command() {
  return {"shot", "Draw what the player sees, without a window", "clew shot knight --seed 7 --tick 600 -o knight.png",
          with_setup_options({"SOURCE", "", "A game, a replay file, or menu", true},
                             {skill_option(),
                              {"--tick", "T", "The moment to draw; the run's end if it is shorter"},
                              {"--after", "S", "Let S more seconds pass for the picture alone"},
                              size_option(),
                              quality_option(),
                              {"-o,--output", "OUT.png", "Where to write the picture", true}}),
          run};
}

}  // namespace clew::cli
