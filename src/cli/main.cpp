#include <cstdlib>
#include <new>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "content/assets.hpp"
#include "core/error.hpp"
#include "core/memory.hpp"
#include "platform/desktop/system.hpp"

namespace clew::cli {
namespace {

Command clew_command() {
  return {.name = "clew",
          .summary = "Clew: five maze games on one deterministic engine.",
          .example = "clew play knight --seed 7",
          .options = window_options(),
          .run = open_arcade,
          .subcommands = {
              play_command(),   watch_command(),   edit_command(),
              scores_command(), submit_command(),  serve_command(),
              data_command(),   games_command(),   level_command(),
              bot_command(),    agent_command(),   verify_command(),
              trial_command(),  shot_command(),    listen_command(),
              bench_command(),  check_command(),   maze_command(),
              model_command(),  phrases_command(), manual_command(clew_command),
          }};
}

int run(int argc, char** argv) {
  platform::open_standard_streams();
  platform::set_up_software_renderer();
  keep_heap_small();
  content::mount_linked_packs();
  if (const char* folder = std::getenv("CLEW_ASSETS")) content::mount_folder(folder);
  const int status = run_command(clew_command(), argc, argv);
  flush_output();
  return status;
}

}  // namespace
}  // namespace clew::cli

int main(int argc, char** argv) {
  using namespace clew;
  try {
    return cli::run(argc, argv);
  } catch (const UsageError& error) {
    cli::complain(error.what());
    return cli::exit_usage;
  } catch (const std::bad_alloc&) {
    cli::complain("out of memory");
  } catch (const std::exception& error) {
    cli::complain(error.what());
  }
  return cli::exit_failed;
}
