#include "render/looks/inputs.hpp"

#include <cstdlib>
#include <string>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/value.hpp"

namespace clew::render {

InputUse::InputUse(const LookValue& from, std::string_view name)
    : name_(name), file_(from.file()), line_(from.value.line()), code_(input_code(name)) {
  if (name.empty()) from.value.reject("an input's name");
}

const Input& InputUse::in(Inputs inputs) const {
  for (const Input& input : inputs) {
    if (input.name.code == code_) return input;
  }
  std::vector<std::string_view> names;
  for (const Input& input : inputs) names.emplace_back(input.name.text);
  throw Error("unknown input " + in_quotes(name_) + (names.empty() ? "" : "; the inputs are " + joined(names)), line_,
              std::string(file_));
}

void read_look(const LookValue& from, InputUse& use) {
  const std::string_view text = from.value.as_text();
  if (!text.starts_with('$')) from.value.reject("$ and an input's name");
  use = {from, text.substr(1)};
}

void read_look(const LookValue& from, Measure& measure) {
  measure = {};
  if (from.value.kind() != Value::Kind::map) return read_look(from, measure.base);
  for (const auto& [key, value] : from.value.as_map()) {
    const LookValue part{value, from.document};
    if (key == "base") {
      read_look(part, measure.base);
      continue;
    }
    Curve curve;
    if (value.kind() == Value::Kind::list || value.kind() == Value::Kind::map) {
      read_look(part, curve);
    } else {
      float weight = 0;
      read_look(part, weight);
      curve = {0, weight};
    }
    measure.follows.emplace_back(InputUse(part, key), curve);
  }
}

void read_look(const LookValue& from, Paint& paint) {
  constexpr std::string_view form = "a colour, and then paled, shaded or faded, each with a number";
  paint = {};
  const std::vector<std::string_view> words = split(from.value.as_text(), ' ');
  if (words.size() % 2 == 0) from.value.reject(form);
  if (words[0].starts_with('$'))
    paint.input = {from, words[0].substr(1)};
  else
    paint.colour = from.named_colour(words[0]);
  for (size_t index = 1; index < words.size(); index += 2) {
    float* const part = words[index] == "paled"    ? &paint.paleness
                        : words[index] == "shaded" ? &paint.brightness
                        : words[index] == "faded"  ? &paint.opacity
                                                   : nullptr;
    const std::string digits(words[index + 1]);
    char* end = nullptr;
    const float amount = std::strtof(digits.c_str(), &end);
    if (part == nullptr || digits.empty() || *end != '\0' || !std::isfinite(amount)) from.value.reject(form);
    *part = amount;
  }
}

}  // namespace clew::render
