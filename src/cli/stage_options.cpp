#include "cli/stage_options.hpp"

#include <filesystem>

#include "catalog/game_list.hpp"
#include "cli/setup_options.hpp"
#include "content/translation.hpp"
#include "core/text.hpp"

namespace clew::cli {

Option size_option() { return {"--size", "WxH", "In pixels; 1280x720 if left out"}; }
Option quality_option() { return {"--quality", "Q", "automatic, low, medium or high"}; }
Option language_option() { return {"--language", "CODE", "One of " + joined(content::languages())}; }

Pixels chosen_size(const Arguments& arguments) {
  const auto [width, height] = arguments.size("--size", 64, 8192, {1280, 720});
  return {width, height};
}

render::Quality chosen_quality(const Arguments& arguments, render::Quality otherwise) {
  std::vector<std::string_view> names(names_of<render::Quality>.begin(), names_of<render::Quality>.end());
  names.emplace_back("auto");
  const std::string name = arguments.choice("--quality", names, name_of(otherwise));
  return from_name<render::Quality>(name).value_or(render::Quality::automatic);
}

std::string chosen_language(const Arguments& arguments) {
  if (!arguments.has("--language")) return "";
  const std::optional<std::string> code = content::language_for(arguments.text("--language"));
  if (!code) throw UsageError(content::no_such_language(arguments.text("--language")));
  return *code;
}

std::unique_ptr<stage::Autoplay> chosen_autoplay(const std::string& source, const Arguments& arguments) {
  std::error_code unreadable;
  const bool is_file = catalog::find_game(source) == nullptr && (source.find_first_of("./\\") != std::string::npos ||
                                                                 std::filesystem::exists(source, unreadable));
  if (!is_file) {
    const sim::GameDefinition& game = chosen_game(source);
    const sim::Setup setup = chosen_setup(game, arguments);
    return std::make_unique<stage::Autoplay>(game, setup, chosen_skills(setup, arguments, "expert"));
  }
  for (const Option& option : with_setup_options(skill_option(), {})) {
    if (arguments.has(option.names))
      throw UsageError(option.names + " is for a bot's run; a replay carries its own setup");
  }
  sim::Replay replay = load_replay(source);
  const sim::GameDefinition& game = catalog::game_named(replay.setup.game);
  return std::make_unique<stage::Autoplay>(game, std::move(replay));
}

}  // namespace clew::cli
