// `clew model`: a sheet that shows a model from four sides, and a strip of each of its clips.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "content/assets.hpp"
#include "content/files.hpp"
#include "core/error.hpp"
#include "platform/desktop/write_file.hpp"
#include "platform/headless/headless.hpp"
#include "render/graphics.hpp"

namespace clew::cli {
namespace {

constexpr int sheet_width = 1280;
constexpr int portrait_side = sheet_width / 4;
/// Two clips stand side by side.
constexpr int frames = 4;
constexpr int frame_side = sheet_width / 2 / frames;
constexpr size_t most_clips = 40;
const Colour backdrop = rgb(0x7d8494);

struct Session {
  render::Graphics& graphics;
  const render::Model& model;
  float pitch;

  void draw(Rect cell, float heading, const render::Pose& pose) const {
    const float radius = std::max(glm::length(model.box.half_size()), 0.01F);
    const Vec3 target = model.box.centre() * Vec3(0, 1, 0);
    render::Scene scene{
        .camera = {target + Vec3(0, std::sin(pitch), std::cos(pitch)) * 4.F * radius, target, 28, radius, 9 * radius},
        .lighting = {.sky = Colour(0.65F), .ground = Colour(0.5F), .sun = Colour(0.4F)},
        .fog = {backdrop, {}, 3 * radius, 4 * radius}};
    scene.figures.push_back(
        {&model, placed({}, heading), pose, Colour(0), {rgb(0x58a8e0), rgb(0x7a4a2c), rgb(0xf0b888)}});
    render::Layer layer;
    layer.reshape(Pixels(cell.size() * 2.F));
    graphics.draw_into(layer, [&] { graphics.draw(scene); });
    graphics.canvas().picture(layer.picture(), cell.inset(1));
    graphics.canvas().flush();
  }
};

void draw_sheet(const Session& session) {
  for (int side = 0; side < 4; ++side) {
    session.draw(Rect{0, 0, sheet_width, portrait_side}.column(side, 4, 0), pi + side * pi / 2, {});
  }
  int index = 0;
  for (const auto& [name, clip] : session.model.clips) {
    const Rect strip = Rect{0, portrait_side, sheet_width, frame_side}
                           .column(index % 2, 2, 0)
                           .shifted(Vec2(0, index / 2 * frame_side));
    for (int frame = 0; frame < frames; ++frame) {
      const float phase = clip.loops ? static_cast<float>(frame) / frames : (frame + 0.5F) / frames;
      session.draw(strip.column(frame, frames, 0), 0.75F * pi, render::Pose().add(clip, phase));
    }
    session.graphics.canvas().text(name, strip.at(0, 0) + Vec2(6, 12), {.size = 16, .outline = 2});
    ++index;
  }
}

int run_model(const Arguments& arguments) {
  const std::string path = arguments.text("PATH");
  const auto pitch = static_cast<float>(arguments.number("--pitch", -80, 80, 15)) * degree;
  platform::expect_writable(arguments.text("--output"));
  const std::optional<std::string_view> packed = content::find_asset(path + ".model");
  const render::Model model = render::parse_model(packed ? std::string(*packed) : content::read_file(path), path);
  in_file(path, [&] { require(model.clips.size() <= most_clips, "a sheet has room for 40 clips"); });

  const Pixels size(sheet_width, portrait_side + static_cast<int>(model.clips.size() + 1) / 2 * frame_side);
  const platform::Headless platform({size.x, size.y});
  render::Graphics graphics;
  graphics.draw_screen(size, [&] {
    graphics.canvas().scale(1 / render::pixels_per_unit(size));
    draw_sheet({graphics, model, pitch});
  });
  platform::write_file(arguments.text("--output"), render::encode_png(render::Graphics::read_screen(size)));
  print_line(fmt::format("{}: {} triangles, {} joints, {} clips", path, model.geometry().triangles(),
                         model.joints.size(), model.clips.size()));
  return exit_done;
}

}  // namespace

Command model_command() {
  return {"model",
          "Draw a model from four sides, with a strip of each of its clips",
          "clew model assets/games/guard/models/minotaur.model -o minotaur.png",
          {{"PATH", "", "A model file, or an asset's path without .model", true},
           {"--pitch", "DEGREES", "How far above it to look from; 15 if left out"},
           output({"-o,--output", "OUT.png", "Where to write the sheet", true})},
          run_model};
}

}  // namespace clew::cli
