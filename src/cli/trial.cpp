// `clew trial`: lists the Thread, checks trials, and gives one its maker's run.
#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "catalog/thread.hpp"
#include "catalog/trials.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "content/files.hpp"
#include "core/text.hpp"
#include "platform/desktop/write_file.hpp"
#include "sim/run.hpp"

namespace clew::cli {
namespace {

int list_trials(const Arguments& arguments) {
  for (const catalog::ThreadTrial& it : catalog::thread_trials()) {
    const std::string title = it.read().trial.title;
    if (arguments.has("--json")) {
      print_json(Value::map({{"id", it.id}, {"game", it.game}, {"chapter", it.chapter}, {"title", title}}));
    } else {
      print_line(fmt::format("{}  {:<7} {:<24} {}", it.chapter, it.game, it.id, title));
    }
  }
  return exit_done;
}

bool check_trial(const std::string& id, const catalog::TrialFile& file, bool json) {
  const sim::Result result = catalog::makers_run(file).result;
  const sim::Medal medal = catalog::trial_medal(result.tally);
  if (json) print_json(Value::map({{"id", id}, {"medal", name_of(medal)}, {"ticks", result.ticks}}));
  if (medal != sim::Medal::gold) {
    complain(file.proof.size() == 0 ? id + ": it has no replay of its maker's, so it is a draft"
                                    : fmt::format("{}: its maker's replay earns {}, and not gold", id,
                                                  medal == sim::Medal::none ? "no medal" : name_of(medal)));
    return false;
  }
  if (!json) print_line(fmt::format("{}: gold after {} ticks", id, result.ticks));
  return true;
}

int check_trials(const Arguments& arguments) {
  const bool json = arguments.has("--json");
  if (arguments.has("FILE"))
    return for_each_file(arguments, [&](const std::string& path) { return check_trial(path, load_trial(path), json); });
  bool all_gold = true;
  for (const catalog::ThreadTrial& it : catalog::thread_trials()) all_gold &= check_trial(it.id, it.read(), json);
  return all_gold ? exit_done : exit_failed;
}

/// The quickest gold of a bot's tries.
sim::InputLog bots_gold(const sim::Setup& setup, const std::string& skill, int32_t tries) {
  const sim::GameDefinition& game = catalog::game_named(setup.game);
  sim::InputLog best;
  for (int32_t attempt = 0; attempt < tries; ++attempt) {
    const std::unique_ptr<sim::Player> bot = game.make_bot(skill, setup.seed + static_cast<Seed>(attempt));
    sim::Run run(game.rules, setup);
    while (!run.game().over()) run.step(sim::next_input(run.game(), *bot, catalog::longest_proof));
    if (catalog::trial_medal(run.game().tally()) != sim::Medal::gold) continue;
    if (best.size() == 0 || run.inputs().size() < best.size()) best = run.inputs();
  }
  require(best.size() > 0, fmt::format("the {} bot reached gold in none of {} tries", skill, tries));
  return best;
}

int prove_trial(const Arguments& arguments) {
  if (arguments.has("--replay") && (arguments.has("--skill") || arguments.has("--tries")))
    throw UsageError("give a replay or a bot, not both");
  const std::string path = arguments.text("FILE");
  in_file(path, [&] {
    const std::string bytes = content::read_file(path, catalog::largest_trial_file);
    catalog::TrialFile file = catalog::read_trial(bytes);
    if (arguments.has("--replay")) {
      const sim::Replay replay = load_replay(arguments.text("--replay"));
      const Value* name = replay.notes.find("name");
      file.maker = name != nullptr ? typeable(name->as_text(), catalog::longest_maker) : "";
      file.proof = replay.inputs;
      require(catalog::trial_medal(catalog::makers_run(file).result.tally) == sim::Medal::gold,
              "the replay does not reach gold in it");
    } else {
      const std::string skill = chosen_skill(catalog::game_named(file.game), arguments, "expert");
      file.maker = typeable(skill + " bot", catalog::longest_maker);
      file.proof = bots_gold(catalog::setup_of(file), skill, arguments.whole("--tries", 1, 1000, 20));
    }
    platform::write_file(path, catalog::with_proof(bytes, file.maker, file.proof));
    print_line(fmt::format("{}: gold after {} ticks", path, file.proof.size()));
  });
  return exit_done;
}

}  // namespace

Command trial_command() {
  return {
      .name = "trial",
      .summary = "List the Thread's trials, check a trial, or prove that one can be done",
      .example = "clew trial check mine.trial",
      .subcommands = {{"list", "A line for each trial of the Thread", "clew trial list", {json_option()}, list_trials},
                      {"check",
                       "Play each maker's replay, which must reach gold",
                       "clew trial check mine.trial",
                       {{"FILE", "", "Trial files; the Thread's if left out", false, true}, json_option()},
                       check_trials},
                      {"prove",
                       "Put a run that reaches gold into a trial's file",
                       "clew trial prove mine.trial --replay gold.clew",
                       {{"FILE", "", "The trial, which is changed", true},
                        {"--replay", "FILE", "Your own run; a bot's if left out"},
                        skill_option(),
                        {"--tries", "K", "How many runs the bot has; 20 if left out"}},
                       prove_trial}}};
}

}  // namespace clew::cli
