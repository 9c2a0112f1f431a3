#include "cli/home.hpp"

#include "cli/output.hpp"

namespace clew::cli {

bool Home::settle(std::optional<store::Trouble> ignored) {
  storage.flush();
  bool whole = true;
  for (const store::Notice& notice : files.take_notices()) {
    if (notice.trouble == ignored) continue;
    complain(notice.file + ": " + notice.cause + (notice.aside.empty() ? "" : "; it is now " + notice.aside));
    whole = whole && notice.trouble != store::Trouble::unreadable && notice.trouble != store::Trouble::unwritable;
  }
  return whole;
}

}  // namespace clew::cli
