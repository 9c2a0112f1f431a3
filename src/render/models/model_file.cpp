// Reads a model's text file.
#include <optional>

#include "content/assets.hpp"
#include "content/script.hpp"
#include "render/canvas/polygon.hpp"
#include "render/models/model.hpp"
#include "render/models/shapes.hpp"

namespace clew::render {
namespace {

using content::ScriptLine;

CLEW_ENUM(Form, ball, box, tube, lathe, plate)
CLEW_ENUM(Sheen, glow, gloss, dye)

const Vec3 mirror{-1, 1, 1};
constexpr int deepest_include = 2;
constexpr float outline_shade = 0.2F;
/// How far a rough shape may stray from the true one: a pixel or two, where it is used.
constexpr float rough_error = 0.028F;
/// A coarse shape that is shorter than this has no outline.
constexpr float shortest_outlined = 0.22F;

struct Coat {
  Colour colour{1};
  float glow = 0;
  float gloss = 0;
  float dye = 0;
};

/// What may follow a shape's numbers.
struct Placing {
  Vec3 at{};
  Vec3 turn{};
  Vec3 size{1};
  std::optional<int> sides;
  float rounding = 0.01F;
  int copies = 1;
  bool smooth = false;
  bool flat = false;
  bool mirrored = false;
  bool outlined = true;
  Grade grade = Grade::full;

  bool is_rough() const { return grade != Grade::full; }
};

Vec3 read_vector(ScriptLine& line) {
  Vec3 vector;
  for (int axis = 0; axis < 3; ++axis) vector[axis] = line.number();
  return vector;
}

Placing read_placing(ScriptLine& line) {
  Placing placing;
  while (!line.done()) {
    const std::string word = line.word();
    if (word == "at")
      placing.at = read_vector(line);
    else if (word == "turn")
      placing.turn = read_vector(line);
    else if (word == "size")
      placing.size = read_vector(line);
    else if (word == "sides")
      placing.sides = std::clamp(static_cast<int>(line.number()), 3, 48);
    else if (word == "round")
      placing.rounding = line.number();
    else if (word == "around")
      placing.copies = std::clamp(static_cast<int>(line.number()), 1, 48);
    else if (word == "smooth")
      placing.smooth = true;
    else if (word == "flat")
      placing.flat = true;
    else if (word == "mirror")
      placing.mirrored = true;
    else if (word == "bare")
      placing.outlined = false;
    else
      line.fail("unknown word " + in_quotes(word));
  }
  return placing;
}

template <class V>
std::vector<V> as_points(std::span<const float> numbers, size_t least, const ScriptLine& line) {
  constexpr size_t each = V::length();
  if (numbers.size() % each != 0 || numbers.size() < least * each) {
    line.fail("expected " + std::to_string(least) + " or more groups of " + std::to_string(each) + " numbers");
  }
  std::vector<V> points(numbers.size() / each);
  for (size_t index = 0; index < numbers.size(); ++index)
    points[index / each][static_cast<int>(index % each)] = numbers[index];
  return points;
}

float length_of(const Geometry& solid, const Placing& placing) {
  const Vec3 half = solid.box().half_size() * glm::abs(placing.size);
  return 2 * std::max({half.x, half.y, half.z});
}

class ModelReader {
 public:
  void read(ScriptLine& line) {
    if (line.take("colour"))
      read_paint(line);
    else if (line.take("outline"))
      outline_ = line.number();
    else if (line.take("fineness"))
      fineness_ = line.number();
    else if (line.take("joint"))
      read_joint(line, false);
    else if (line.take("pair"))
      read_joint(line, true);
    else if (line.take("include"))
      read_include(line);
    else if (line.take("on"))
      go_back_to(line);
    else if (line.take("clip"))
      read_clip(line);
    else if (clip_ != nullptr)
      read_track(line);
    else
      read_shape(line);
    line.expect_end();
  }

  Model take() {
    // Outlines go last, so that the depth test saves shading their hidden insides.
    for (size_t grade = 0; grade < outlines_.size(); ++grade) model_.geometries[grade].add(outlines_[grade], Mat4(1));
    model_.box = model_.geometry().box();
    return std::move(model_);
  }

 private:
  void read_include(ScriptLine& line) {
    const std::string path = line.word() + ".model";
    if (includes_open_ == deepest_include) line.fail("includes go no more than two deep");
    if (!content::find_asset(path)) line.fail("there is no asset " + in_quotes(path));
    ++includes_open_;
    for (ScriptLine& included : content::script_asset(path)) read(included);
    --includes_open_;
    clip_ = nullptr;
  }

  void go_back_to(ScriptLine& line) {
    current_ = joints_named(line.word(), line);
    clip_ = nullptr;
  }

  void read_paint(ScriptLine& line) {
    Coat& paint = paints_[line.word()];
    const std::optional<Colour> colour = parse_colour(line.word());
    if (!colour) line.fail("a colour is written #rrggbb");
    paint.colour = *colour;
    while (!line.done()) {
      float& quality = *std::array{&paint.glow, &paint.gloss, &paint.dye}[index_of(line.choice<Sheen>())];
      quality = line.number();
    }
    if (paint.dye < 0 || paint.dye > 3) line.fail("the dyes are 1, 2 and 3");
  }

  /// A pair's name gives both of its joints, left then right.
  std::vector<size_t> joints_named(const std::string& name, const ScriptLine& line) const {
    std::vector<size_t> found;
    for (size_t index = 0; index < model_.joints.size(); ++index) {
      const std::string& own = model_.joints[index].name;
      if (own == name || own == name + "_l" || own == name + "_r") found.push_back(index);
    }
    if (found.empty()) line.fail("unknown joint " + in_quotes(name));
    return found;
  }

  void read_joint(ScriptLine& line, bool is_pair) {
    const std::string name = line.word();
    const std::vector<size_t> parents = joints_named(line.word(), line);
    const Vec3 pivot = read_vector(line);
    current_ = {model_.joints.size()};
    model_.joints.push_back({is_pair ? name + "_l" : name, parents.front(), pivot});
    if (is_pair) {
      current_.push_back(model_.joints.size());
      model_.joints.push_back({name + "_r", parents.back(), pivot * mirror});
    }
    if (model_.joints.size() > most_joints) line.fail("a model has at most 32 joints");
  }

  int sides_for(float radius, const Placing& placing) const {
    const int sides = placing.sides.value_or(std::clamp(static_cast<int>(fineness_ * 32 * std::sqrt(radius)), 4, 24));
    if (!placing.is_rough() || placing.flat) return sides;
    const float true_radius = radius * std::max({placing.size.x, placing.size.y, placing.size.z});
    const int fewest = placing.grade == Grade::distant ? 3 : 4;
    return std::min(sides, std::max(static_cast<int>(pi * std::sqrt(true_radius / (2 * rough_error)) + 1), fewest));
  }

  Geometry make_solid(Form form, std::vector<float> numbers, const Placing& placing, const ScriptLine& line) const {
    const int curve_steps = placing.is_rough() ? 2 : 3;
    if (numbers.size() == 1 && form <= Form::box) numbers.resize(3, numbers.front());
    if (form == Form::box) {
      const Vec3 half = as_points<Vec3>(numbers, 1, line).front();
      if (placing.is_rough() && placing.rounding < 2 * rough_error)
        return plate({{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}}, 2 * half.z);
      return box(half, std::max(placing.rounding, 1e-3F));
    }
    if (form == Form::ball) {
      const Vec3 radii = as_points<Vec3>(numbers, 1, line).front();
      Geometry solid;
      const int sides = sides_for(std::max({radii.x, radii.y, radii.z}), placing);
      solid.add(sides == 3 && placing.grade == Grade::distant ? octahedron() : ball(sides), scaled(radii));
      return solid;
    }
    if (form == Form::tube) {
      const std::vector<Vec4> points = as_points<Vec4>(numbers, 2, line);
      const int sides = sides_for(std::ranges::max(points, {}, [](Vec4 point) { return point.w; }).w, placing);
      return tube(points, sides, placing.smooth ? curve_steps : 1);
    }
    if (form == Form::lathe) {
      const std::vector<Vec2> profile = as_points<Vec2>(numbers, 2, line);
      const int sides = sides_for(std::ranges::max(profile, {}, [](Vec2 point) { return point.x; }).x, placing);
      return lathe(placing.smooth && !placing.is_rough() ? spline(profile, 2) : profile, sides);
    }
    if (numbers.empty()) line.fail("a plate starts with its thickness");
    const std::vector<Vec2> outline = as_points<Vec2>(std::span(numbers).subspan(1), 3, line);
    return plate(placing.smooth ? spline(outline, curve_steps, true) : outline, numbers.front());
  }

  void read_shape(ScriptLine& line) {
    const auto form = line.choice<Form>();
    const auto paint = paints_.find(line.word());
    if (paint == paints_.end()) line.fail("unknown colour");
    std::vector<float> numbers;
    while (line.number_is_next()) numbers.push_back(line.number());
    Placing placing = read_placing(line);
    for (const Grade grade : every<Grade>) {
      placing.grade = grade;
      add_shape(make_solid(form, numbers, placing, line), placing, paint->second);
    }
  }

  void add_shape(const Geometry& solid, const Placing& placing, const Coat& paint) {
    Geometry shape;
    for (int copy = 0; copy < placing.copies; ++copy) {
      const Mat4 spin = turned({0, 360.F * copy / placing.copies, 0});
      shape.add(solid, moved(placing.at) * turned(placing.turn) * scaled(placing.size) * spin);
    }
    if (placing.mirrored) shape.add(Geometry(shape), scaled(mirror));
    const size_t grade = index_of(placing.grade);
    add_painted(model_.geometries[grade], welded(placing.flat ? faceted(shape) : shape), paint);
    if (!placing.outlined || outline_ <= 0 || placing.grade == Grade::distant) return;
    if (placing.is_rough() && length_of(solid, placing) < shortest_outlined) return;
    add_painted(outlines_[grade], hull(shape, outline_),
                {.colour = shaded(paint.colour, outline_shade), .dye = paint.dye});
  }

  void add_painted(Geometry& to, Geometry shape, const Coat& paint) const {
    for (const size_t joint : current_) {
      for (Vertex& vertex : shape.vertices) {
        vertex.colour = to_texel({Vec3(paint.colour), paint.glow});
        vertex.detail = {paint.gloss, paint.dye, joint};
      }
      to.add(shape, scaled(joint == current_.front() ? Vec3(1) : mirror));
    }
  }

  void read_clip(ScriptLine& line) {
    clip_ = &model_.clips[line.word()];
    clip_->seconds = line.number();
    clip_->loops = line.take("loop");
  }

  void read_track(ScriptLine& line) {
    const std::vector<size_t> joints = joints_named(line.word(), line);
    Track track{.joint = joints.front(), .channel = line.choice<Channel>()};
    if (line.take("wave")) {
      track.swing = read_vector(line);
      if (line.take("times")) track.cycles = line.number();
    } else {
      do {
        const float phase = line.number();
        if (!track.keys.empty() && phase <= track.keys.back().phase) line.fail("keys must come in order");
        track.keys.push_back({phase, read_vector(line)});
      } while (line.number_is_next());
    }
    if (line.take("lag")) track.lag = line.number();
    clip_->tracks.push_back(track);
    if (joints.size() == 1) return;

    const Vec3 flip = track.channel == Channel::move ? mirror : track.channel == Channel::turn ? -mirror : Vec3(1);
    track.joint = joints.back();
    track.swing *= flip;
    for (Key& key : track.keys) key.value *= flip;
    if (line.take("alternate")) track.lag += 0.5F / track.cycles;
    clip_->tracks.push_back(track);
  }

  Model model_;
  std::array<Geometry, every<Grade>.size()> outlines_;
  std::map<std::string, Coat> paints_;
  std::vector<size_t> current_{0};
  Clip* clip_ = nullptr;
  float outline_ = 0;
  float fineness_ = 1;
  int includes_open_ = 0;
};

}  // namespace

Model parse_model(std::string_view text, std::string_view file) {
  ModelReader reader;
  for (ScriptLine& line : content::parse_script(text, file)) reader.read(line);
  return reader.take();
}

}  // namespace clew::render
