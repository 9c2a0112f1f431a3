// `clew manual`: the man page and bash's completion, made from the commands themselves.
#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/text.hpp"

namespace clew::cli {
namespace {

using Visit = std::function<void(const std::string& path, const Command& command)>;

/// `path` is "clew maze gen".
void walk_commands(const std::string& path, const Command& command, const Visit& visit) {
  visit(path, command);
  for (const Command& inner : command.subcommands) walk_commands(path + " " + inner.name, inner, visit);
}

std::string as_roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) escaped += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, letter);
  return escaped;
}

void print_man_page(const Command& root) {
  print_line(".TH CLEW 6 \"\" \"clew " CLEW_VERSION "\" Games\n.SH NAME\nclew \\- five maze games");
  print_line(".SH SYNOPSIS\n.B clew\n[\\fICOMMAND\\fR] [\\fIOPTION\\fR]...");
  print_line(".SH DESCRIPTION\nWith no command, clew opens the arcade. The games are: " + catalog::game_ids() + ".");
  print_line(".SH COMMANDS");
  walk_commands(root.name, root, [](const std::string& path, const Command& command) {
    print_line(fmt::format(".SS {}\n{}", as_roff(path), as_roff(command.summary)));
    for (const Option& option : command.options) {
      print_line(fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}", as_roff(joined(split(option.names, ','))),
                             as_roff(option.value), as_roff(option.help)));
    }
    print_line(".PP\nExample:\n.B " + as_roff(command.example));
  });
  print_line(".SH ENVIRONMENT\n.TP\n.B CLEW_HOME\nThe folder for all stored data, in place of ~/.local/share/clew.");
  print_line(".SH EXIT STATUS\n0 when done, 1 for a bad file or a failed check, and 2 for a wrong command line.");
}

void print_completion(const Command& root) {
  print_line(R"(_clew() {
  local path=clew word words flags current=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}
  local -A words_of flags_of)");
  walk_commands(root.name, root, [](const std::string& path, const Command& command) {
    std::vector<std::string_view> words;
    std::vector<std::string_view> flags{"--help"};
    words.reserve(command.subcommands.size());
    for (const Command& inner : command.subcommands) words.emplace_back(inner.name);
    for (const Option& option : command.options) {
      if (option.names.starts_with('-')) flags.push_back(split(option.names, ',').back());
      if (option.names != "GAME") continue;
      for (const sim::GameDefinition* game : catalog::games()) words.push_back(game->rules.id);
    }
    print_line(
        fmt::format("  words_of['{0}']='{1}' flags_of['{0}']='{2}'", path, joined(words, " "), joined(flags, " ")));
  });
  print_line(R"(  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ -z ${flags_of["$path $word"]-} ]] || path+=" $word"
  done
  if [[ $current == -* ]]; then words=${flags_of[$path]}; elif [[ $before == "${path##* }" || $COMP_CWORD == 1 ]]; then words=${words_of[$path]}; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _clew clew)");
}

}  // namespace

Command manual_command(Command (*root)()) {
  return {"manual",
          "Print the man page",
          "clew manual | man -l -",
          {{"--completion", "", "Print the script that completes commands in bash instead"}},
          [root](const Arguments& arguments) {
            (arguments.has("--completion") ? print_completion : print_man_page)(root());
            return exit_done;
          }};
}

}  // namespace clew::cli
