#include "games/knight/view/decor.hpp"

#include "content/toml.hpp"
#include "core/codec.hpp"
#include "core/error.hpp"
#include "games/knight/rules/state.hpp"

namespace clew::knight {
namespace {

struct DecorEntry {
  std::string name, sky, ground, sun, rim, fog, lantern, lamplight, lamp;
  Fixed lamp_strength, bevel, roughness, reverb;
  bool tiles_turn = false;
  std::vector<std::string> trims, low_props, tall_props, moat_props;
  CLEW_FIELDS(name, sky, ground, sun, rim, fog, lantern, lamplight, lamp, lamp_strength, bevel, roughness, reverb,
              tiles_turn, trims, low_props, tall_props, moat_props)
};

struct DecorFile {
  std::vector<DecorEntry> floor;
  CLEW_FIELDS(floor)
};

Colour paint_of(const std::string& text) {
  const std::optional<Colour> colour = parse_colour(text);
  require(colour.has_value(), "a colour is written #rrggbb");
  return *colour;
}

}  // namespace

Decor decor_of(int32_t level) {
  const std::string path = "games/knight/floors.toml";
  return in_file(path, [&] {
    const auto file = decoded<DecorFile>(content::toml_asset(path));
    require(std::ssize(file.floor) == last_floor, "there must be three floors");
    const DecorEntry& it = file.floor[level - 1];
    require(!it.trims.empty() && !it.low_props.empty() && !it.tall_props.empty() && !it.moat_props.empty(),
            "a list of props is empty");
    return Decor{
        it.name,
        {.sky = paint_of(it.sky), .ground = paint_of(it.ground), .sun = paint_of(it.sun), .rim = paint_of(it.rim)},
        paint_of(it.fog),
        paint_of(it.lantern),
        faded(paint_of(it.lamplight), to_float(it.lamp_strength)),
        to_float(it.bevel),
        to_float(it.roughness),
        to_float(it.reverb),
        it.tiles_turn,
        it.lamp,
        it.trims,
        it.low_props,
        it.tall_props,
        it.moat_props};
  });
}

}  // namespace clew::knight
