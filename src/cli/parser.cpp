#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "core/error.hpp"

namespace clew::cli {
namespace {

void declare(CLI::App& app, const Command& command) {
  app.footer("Example:\n  " + command.example);
  app.require_subcommand(command.run ? 0 : 1, 1);
  for (const Option& option : command.options) {
    if (option.names.starts_with('-') && option.value.empty()) {
      app.add_flag(option.names)->description(option.help)->disable_flag_override();
      continue;
    }
    CLI::Option* added = app.add_option(option.names)->description(option.help)->type_name(option.value);
    added->required(option.required);
    if (option.repeats) added->take_all();
    if (option.repeats && option.value.empty()) added->expected(1, -1)->allow_extra_args();
  }
  for (const Command& inner : command.subcommands) declare(*app.add_subcommand(inner.name, inner.summary), inner);
}

int dispatch(const CLI::App& app, const Command& command) {
  for (const Command& inner : command.subcommands) {
    if (!app.got_subcommand(inner.name)) continue;
    for (const Option& option : command.options) {
      if (app.count(option.name()) > 0) throw UsageError(option.name() + " must come after `" + inner.name + "`");
    }
    return dispatch(*app.get_subcommand(inner.name), inner);
  }
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* given = app.get_option(option.name());
    if (given->count() > 0) arguments.add(option.name(), given->results());
  }
  refuse_overwriting(command.options, arguments);
  return command.run(arguments);
}

/// "clew maze gen", as far as the command line got.
std::string command_path(const CLI::App& app) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  return app.get_name() + (chosen.empty() ? "" : " " + command_path(*chosen.front()));
}

}  // namespace

int run_command(const Command& root, int argc, char** argv) {
  CLI::App app(root.summary, root.name);
  app.set_version_flag("--version", root.name + " " CLEW_VERSION);
  declare(app, root);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    return app.exit(asked);
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "; see `" + command_path(app) + " --help`");
  }
  return dispatch(app, root);
}

}  // namespace clew::cli
