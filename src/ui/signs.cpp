#include "ui/signs.hpp"

#include <map>

#include "content/script.hpp"
#include "core/error.hpp"

namespace clew::ui {
namespace {

constexpr float sign_side = 24;
constexpr float pen_width = 2.3F;

CLEW_ENUM(Form, line, loop, shape, dot, arc)

struct Part {
  Form form;
  /// Of a dot or an arc: the centre alone.
  std::vector<Vec2> points;
  float radius = 0;
  float from = 0;
  float to = 0;
};

using Signs = std::map<std::string, std::vector<Part>, std::less<>>;

Part read_part(content::ScriptLine& line) {
  Part part{line.choice<Form>()};
  const bool round = part.form == Form::dot || part.form == Form::arc;
  do {
    const float x = line.number();
    part.points.emplace_back(x, line.number());
  } while (!round && !line.done());
  if (round) part.radius = line.number();
  if (part.form == Form::arc) {
    part.from = line.number() * degree;
    part.to = line.number() * degree;
  }
  return part;
}

Signs read_signs() {
  Signs signs;
  std::vector<Part>* parts = nullptr;
  for (content::ScriptLine& line : content::script_asset("signs.txt")) {
    if (line.take("sign")) {
      parts = &signs[line.word()];
    } else if (parts != nullptr) {
      parts->push_back(read_part(line));
    }
    line.expect_end();
  }
  return signs;
}

}  // namespace

void draw_sign(render::Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour) {
  static const Signs signs = read_signs();
  const auto sign = signs.find(name);
  if (sign == signs.end()) throw Error("there is no sign " + in_quotes(name));
  const render::Canvas::Saved saved = canvas.save();
  canvas.translate(centre - size / 2);
  canvas.scale(size / sign_side);
  for (const Part& part : sign->second) {
    switch (part.form) {
      case Form::line:
      case Form::loop: canvas.stroke(part.points, colour, pen_width, part.form == Form::loop); break;
      case Form::shape: canvas.polygon(part.points, colour); break;
      case Form::dot: canvas.disc(part.points.front(), part.radius, colour); break;
      case Form::arc: canvas.arc(part.points.front(), part.radius, colour, pen_width, part.from, part.to);
    }
  }
}

}  // namespace clew::ui
