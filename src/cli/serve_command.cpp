// The options of `clew serve`, which every system knows.
#include "cli/commands.hpp"

namespace clew::cli {

Command serve_command() {
  return {"serve",
          "Serve rooms, boards and the browser version",
          "clew serve --host 0.0.0.0 --site build/web",
          {{"--host", "H", "The address to listen on: 127.0.0.1 if left out, and 0.0.0.0 for all"},
           {"--port", "P", "8000 if left out, and 0 for any that is free"},
           {"--data", "DIR", "Where the records are kept; server/ among Clew's stored files if left out"},
           {"--site", "DIR", "The built browser version"},
           {"--remove-run", "ID", "Take a run off the boards, and do not serve", false, true},
           {"--remove-name", "NAME", "Take a name and its runs off the boards, and do not serve", false, true}},
          run_serve};
}

}  // namespace clew::cli
