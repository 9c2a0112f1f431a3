// What a view tells a look as it is drawn (a charge, a tint, a score), and the parts of a look that follow it.
#pragma once

#include <initializer_list>

#include "render/gl/texture.hpp"
#include "render/looks/curve.hpp"

namespace clew::render {

/// Names are matched by this, so that drawing compares no text.
constexpr uint32_t input_code(std::string_view name) {
  constexpr uint32_t prime = 16'777'619;
  uint32_t code = 1;
  for (const char letter : name) code = (code ^ static_cast<uint8_t>(letter)) * prime;
  return code;
}

struct Input {
  struct Name {
    consteval Name(const char* name) : text(name), code(input_code(name)) {}
    const char* text;
    uint32_t code;
  };

  template <class Number>
    requires std::is_arithmetic_v<Number>
  Input(Name called, Number given) : name(called), number(static_cast<float>(given)) {}
  Input(Name called, Colour given) : name(called), colour(given) {}
  Input(Name called, std::string_view given) : name(called), text(given) {}
  Input(Name called, const Picture& given) : name(called), picture(given) {}

  Name name;
  float number = 0;
  Colour colour{1};
  std::string_view text;
  Picture picture;
};

/// `{{"charge", 0.5F}, {"tint", gold}}`
using Inputs = std::initializer_list<Input>;

/// An input as a file names it.
class InputUse {
 public:
  InputUse() = default;
  InputUse(const LookValue& from, std::string_view name);

  explicit operator bool() const { return !name_.empty(); }
  /// Throws an Error that names the file and line if the view gives no such input.
  const Input& in(Inputs inputs) const;

 private:
  std::string_view name_, file_;
  int line_ = 0;
  uint32_t code_ = 0;
};

/// "$name"
void read_look(const LookValue& from, InputUse& use);

/// A number, plus a curve of each input that it follows.
struct Measure {
  Measure(float constant = 0) : base(constant) {}

  float operator()(Inputs inputs) const {
    float sum = base;
    for (const auto& [input, curve] : follows) sum += curve(input.in(inputs).number);
    return sum;
  }

  float base;
  std::vector<std::pair<InputUse, Curve>> follows;
};

void read_look(const LookValue& from, Measure& measure);

/// A colour or an input's, made paler, darker or fainter: "$glow paled 0.4 shaded 0.9 faded 0.5".
struct Paint {
  Colour operator()(Inputs inputs) const {
    return faded(shaded(paled(input ? input.in(inputs).colour : colour, paleness), brightness), opacity);
  }

  Colour colour{1};
  InputUse input;
  float paleness = 0, brightness = 1, opacity = 1;
};

void read_look(const LookValue& from, Paint& paint);

}  // namespace clew::render
