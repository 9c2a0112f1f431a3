#include "cli/recorder.hpp"

#include <filesystem>

#include "cli/output.hpp"
#include "platform/desktop/write_file.hpp"

namespace clew::cli {
namespace {

std::string unused_name_beside(const std::filesystem::path& path) {
  std::error_code missing;
  for (int number = 1;; ++number) {
    std::filesystem::path name = path;
    name.replace_filename(path.stem().string() + "-" + std::to_string(number) + path.extension().string());
    if (!exists(name, missing)) return name.string();
  }
}

}  // namespace

bool Recorder::record(const sim::Replay& replay) {
  try {
    // A pipe or a device takes them all, one after another.
    std::error_code missing;
    if (latest_ && !leads_to(*latest_, replay) && std::filesystem::is_regular_file(path_, missing))
      platform::write_file(unused_name_beside(path_), sim::write_replay(*latest_));
    latest_ = replay;
    platform::write_file(path_, sim::write_replay(replay));
    return true;
  } catch (const Error& error) {
    complain(error.what());
    return false;
  }
}

}  // namespace clew::cli
