// `clew serve`, where there is no server.
#include "cli/commands.hpp"
#include "core/error.hpp"

namespace clew::cli {

int run_serve(const Arguments& /*arguments*/) {
  throw Error("the server runs only on Linux; from here you can join one, under Online or with --server");
}

}  // namespace clew::cli
