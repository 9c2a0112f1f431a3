// `clew data`: all the stored data as one file, the same as the browser's.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/home.hpp"
#include "cli/output.hpp"
#include "content/files.hpp"
#include "platform/desktop/write_file.hpp"
#include "store/import.hpp"
#include "store/preferences.hpp"

namespace clew::cli {
namespace {

int export_data(const Arguments& arguments) {
  Home home;
  const std::string bytes = store::write_backup(home.files);
  platform::write_file(arguments.text("FILE"), bytes);
  return home.settle() ? exit_done : exit_failed;
}

int import_data(const Arguments& arguments) {
  const std::string path = arguments.text("FILE");
  Home home;
  store::Import import(
      home.files, in_file(path, [&] { return store::read_backup(content::read_file(path, store::largest_backup)); }));
  store::Preferences preferences(home.files);
  preferences.set(import.settings());
  while (import.take_next())
    show_progress("entry", static_cast<int64_t>(import.taken()), static_cast<int64_t>(import.size()));
  const bool whole = home.settle();

  const store::Import::Tally& tally = import.tally();
  print_line(fmt::format("new runs, saves and drafts: {}", tally.added));
  if (tally.beside > 0) print_line(fmt::format("kept beside a different copy: {}", tally.beside));
  if (tally.doubted > 0)
    print_line(fmt::format("moved to a custom board, as they do not play as they claim: {}", tally.doubted));
  if (tally.failed > 0)
    complain(fmt::format("{}: {} of its entries could not be stored: {}", path, tally.failed, tally.problem));
  return whole && tally.failed == 0 ? exit_done : exit_failed;
}

}  // namespace

Command data_command() {
  return {.name = "data",
          .summary = "Carry your runs, saves, drafts and settings to another machine or a browser",
          .example = "clew data export mine.clewdata",
          .subcommands = {{"export",
                           "Write them all to one file",
                           "clew data export mine.clewdata",
                           {output({"FILE", "", "The .clewdata file to write", true})},
                           export_data},
                          {"import",
                           "Add those of a file to yours",
                           "clew data import mine.clewdata",
                           {{"FILE", "", "A .clewdata file", true}},
                           import_data}}};
}

}  // namespace clew::cli
