// `clew submit`: sends replays to a server's boards.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/remote.hpp"
#include "cli/setup_options.hpp"
#include "content/files.hpp"
#include "core/codec.hpp"

namespace clew::cli {
namespace {

using Verdict = std::variant<net::Accepted, net::Refusal>;

void print_verdict(const std::string& path, const Verdict& verdict, bool json) {
  const auto* accepted = std::get_if<net::Accepted>(&verdict);
  Value line = Value::map({{"type", "submitted"}, {"file", path}, {"accepted", accepted != nullptr}});
  if (accepted != nullptr) {
    line.merge(
        Value::map({{"rank", accepted->rank}, {"day_rank", encode(accepted->day_rank)}, {"run", accepted->run}}));
    if (!json) print_line(fmt::format("{}: accepted, in place {}", path, accepted->rank));
  } else {
    line.set("reason", std::get<net::Refusal>(verdict).reason);
    complain(path + ": " + line.at("reason").as_text());
  }
  if (json) print_json(line);
  flush_output();
}

int run_submit(const Arguments& arguments) {
  chosen_server(arguments);
  std::optional<Remote> remote;
  std::string unreachable;
  try {
    remote.emplace(arguments, arguments.text("--name"));
  } catch (const Error& error) {
    unreachable = error.what();
  }
  const auto verdict_on = [&](const std::string& path) -> Verdict {
    if (!remote) return net::Refusal{.reason = unreachable};
    try {
      const std::string file = content::read_file(path, sim::largest_replay);
      return remote->await<net::Accepted>([&](auto then) { remote->client.submit(file, std::move(then)); });
    } catch (const Error& error) {
      return net::Refusal{.reason = error.cause()};
    }
  };
  return for_each_file(arguments, [&](const std::string& path) {
    const Verdict verdict = verdict_on(path);
    print_verdict(path, verdict, arguments.has("--json"));
    return std::holds_alternative<net::Accepted>(verdict);
  });
}

}  // namespace

Command submit_command() {
  return {"submit",
          "Send replays to a server's boards",
          "clew submit best.clew --server http://127.0.0.1:8000",
          {{"FILE", "", "Replays", true, true}, server_option(true), name_option(), json_option()},
          run_submit};
}

}  // namespace clew::cli
