#include "stage/view/profile.hpp"

#include "content/toml.hpp"
#include "core/codec.hpp"

namespace clew::stage {
namespace {

struct File {
  std::string accent;
  std::string panel;
  std::optional<std::string> map_floor;
  std::optional<std::string> map_walls;
  render::Typeface typeface = render::Typeface::round;
  Movement movement = Movement::steps;
  bool mouse_look = false;
  bool hidden_in_pause = false;
  bool cancel_ends_run = false;
  bool ghost_figure = true;
  std::vector<Action> holds;
  std::string holds_mode;
  uint32_t preview_seed = 1;
  Ticks preview_tick = 0;
  Value keys = Value::map();
  TouchLayout touch;
  Value thread = Value::map();
  CLEW_FIELDS(accent, panel, map_floor, map_walls, typeface, movement, mouse_look, hidden_in_pause, cancel_ends_run,
              ghost_figure, holds, holds_mode, preview_seed, preview_tick, keys, touch, thread)
};

Colour colour_of(const std::string& text) {
  const std::optional<Colour> colour = parse_colour(text);
  require(colour.has_value(), "a colour is written #rrggbb");
  return *colour;
}

}  // namespace

Profile load_profile(const sim::GameDefinition& game) {
  const std::string path = game.asset_path("game.toml");
  return in_file(path, [&] {
    const auto file = decoded<File>(content::toml_asset(path));
    require(file.touch.buttons.size() <= most_touch_buttons, "there is room for three touch buttons");
    require(file.touch.steering != Steering::stick || file.movement == Movement::stick,
            "a touch stick needs movement = \"stick\"");
    Profile profile{
        .game = std::string(game.rules.id),
        .theme = {.panel = colour_of(file.panel), .accent = colour_of(file.accent), .heading = file.typeface},
        .movement = file.movement,
        .mouse_look = file.mouse_look,
        .hidden_in_pause = file.hidden_in_pause,
        .cancel_ends_run = file.cancel_ends_run,
        .ghost_figure = file.ghost_figure,
        .holds = file.holds,
        .holds_mode = file.holds_mode,
        .touch = file.touch,
        .preview_seed = file.preview_seed,
        .preview_tick = file.preview_tick};
    if (file.map_floor) profile.paper.ground = colour_of(*file.map_floor);
    if (file.map_walls) profile.paper.ink = colour_of(*file.map_walls);
    profile.bindings[index_of(Action::pause)] = {ui::Control::escape, ui::Control::p, ui::Control::pad_start};
    profile.bindings[index_of(Action::restart)] = {ui::Control::f5};
    for (const auto& [name, controls] : file.keys.as_map())
      decode(controls, profile.bindings[index_of(decoded<Action>(name))]);
    for (const auto& [event, mark] : file.thread.as_map()) profile.marks.emplace_back(event, decoded<Mark>(mark));
    return profile;
  });
}

}  // namespace clew::stage
