#include "sim/input_log.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"

namespace clew::sim {
namespace {

// A stretch is its length, a mask of the parts that differ from the stretch before, and those parts.
using Parts = std::array<int32_t, 7>;

constexpr Parts least{0, -Angle::turn / 2, -Angle::turn / 2, -full_stick, -full_stick, no_choice, 0};
constexpr Parts most{127, Angle::turn / 2, Angle::turn / 2, full_stick, full_stick, INT16_MAX, 2};

Parts parts_of(const Input& input) {
  return {input.buttons.bits,
          input.look_x.raw,
          input.look_y.raw,
          input.stick_x,
          input.stick_y,
          input.choice,
          static_cast<int32_t>(input.request)};
}

Input input_of(const Parts& parts) {
  return {{static_cast<uint8_t>(parts[0])},
          {parts[1]},
          {parts[2]},
          static_cast<int8_t>(parts[3]),
          static_cast<int8_t>(parts[4]),
          parts[5],
          static_cast<Request>(parts[6])};
}

/// Zigzag, then seven bits a byte.
void put_number(std::string& bytes, int32_t number) {
  uint32_t bits = static_cast<uint32_t>(number) << 1 ^ static_cast<uint32_t>(number >> 31);
  for (; bits >= 0x80; bits >>= 7) bytes += static_cast<char>(bits | 0x80);
  bytes += static_cast<char>(bits);
}

int32_t take_number(std::string_view& bytes) {
  uint32_t bits = 0;
  for (int shift = 0;; shift += 7) {
    require(!bytes.empty() && shift < 32, "its inputs are broken");
    const auto byte = static_cast<uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    bits |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return static_cast<int32_t>(bits >> 1) ^ -static_cast<int32_t>(bits & 1);
  }
}

}  // namespace

void InputLog::add(const Input& input) {
  if (stretches_.empty() || stretches_.back().input != input) stretches_.push_back({input, size()});
  ++stretches_.back().end;
}

const Input& InputLog::operator[](int32_t index) const {
  return std::ranges::upper_bound(stretches_, index, {}, &Stretch::end)->input;
}

std::string InputLog::pack() const {
  std::string bytes;
  Parts before = parts_of({});
  int32_t start = 0;
  for (const auto& [input, end] : stretches_) {
    const Parts parts = parts_of(input);
    int32_t changed = 0;
    for (size_t part = 0; part < parts.size(); ++part) changed |= int{parts[part] != before[part]} << part;
    put_number(bytes, end - start);
    put_number(bytes, changed);
    for (size_t part = 0; part < parts.size(); ++part) {
      if (parts[part] != before[part]) put_number(bytes, parts[part]);
    }
    before = parts;
    start = end;
  }
  return bytes;
}

InputLog InputLog::unpack(std::string_view bytes) {
  InputLog log;
  Parts parts = parts_of({});
  while (!bytes.empty()) {
    const int32_t length = take_number(bytes);
    require(length > 0 && length <= longest_run - log.size(), "it claims to be longer than the limit of 12 hours");
    const int32_t changed = take_number(bytes);
    for (size_t part = 0; part < parts.size(); ++part) {
      if ((changed >> part & 1) != 0) parts[part] = take_number(bytes);
      require(parts[part] >= least[part] && parts[part] <= most[part], "an input is out of range");
    }
    log.stretches_.push_back({input_of(parts), log.size() + length});
  }
  return log;
}

}  // namespace clew::sim
