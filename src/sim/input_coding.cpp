#include "sim/input_coding.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "core/error.hpp"

namespace clew::sim {
namespace {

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

void require_in_range(size_t part, int64_t value) {
  require(value >= least[part] && value <= most[part], "an input is out of range");
}

void require_room(bool has_room) { require(has_room, "it claims to be longer than the limit of 12 hours"); }

/// From the input `at` on, one part has `value`.
struct Change {
  int32_t at;
  int32_t value;
};

void put_column(std::string& bytes, const InputLog& log, Seat seat, size_t part) {
  std::string gaps;
  std::vector<int32_t> steps;
  Change last{0, parts_of({})[part]};
  int32_t start = 0;
  int32_t unit = 0;
  for (const auto& [inputs, end] : log.stretches()) {
    if (const int32_t value = parts_of(inputs[seat])[part]; value != last.value) {
      put_number(gaps, start - last.at);
      unit = std::gcd(unit, steps.emplace_back(value - last.value));
      last = {start, value};
    }
    start = end;
  }
  put_number(bytes, static_cast<int32_t>(steps.size()));
  put_number(bytes, unit);
  bytes += gaps;
  for (const int32_t step : steps) put_number(bytes, step / unit);
}

/// Latest first.
std::vector<Change> take_column(std::string_view& bytes, int32_t length, size_t part) {
  const int32_t count = take_number(bytes);
  const int64_t unit = take_number(bytes);
  require(count >= 0 && count <= length && count <= std::ssize(bytes), "its inputs are broken");
  std::vector<Change> changes(count);
  int32_t at = 0;
  for (Change& change : changes) {
    const int32_t gap = take_number(bytes);
    require(gap >= (&change == changes.data() ? 0 : 1) && gap < length - at, "its inputs are broken");
    change.at = at += gap;
  }
  int64_t value = parts_of({})[part];
  for (Change& change : changes) {
    require_in_range(part, value += unit * take_number(bytes));
    change.value = static_cast<int32_t>(value);
  }
  std::ranges::reverse(changes);
  return changes;
}

}  // namespace

std::string pack_inputs(const InputLog& inputs) {
  std::string bytes;
  put_number(bytes, inputs.size());
  for (const Seat seat : both_seats) {
    const auto is_idle = [&](const InputLog::Stretch& stretch) { return stretch.inputs[seat] == Input{}; };
    if (seat > 0 && std::ranges::all_of(inputs.stretches(), is_idle)) break;
    for (size_t part = 0; part < least.size(); ++part) put_column(bytes, inputs, seat, part);
  }
  return bytes;
}

InputLog unpack_inputs(std::string_view bytes) {
  const int32_t length = take_number(bytes);
  require_room(length >= 0 && length <= longest_run);
  BySeat<std::array<std::vector<Change>, least.size()>> columns;
  for (const Seat seat : both_seats) {
    if (seat > 0 && bytes.empty()) break;
    for (size_t part = 0; part < least.size(); ++part) columns[seat][part] = take_column(bytes, length, part);
  }
  require(bytes.empty(), "its inputs are broken");

  InputLog log;
  for (BySeat<Parts> parts{parts_of({}), parts_of({})}; log.size() < length;) {
    int32_t next = length;
    for (const Seat seat : both_seats) {
      for (size_t part = 0; part < least.size(); ++part) {
        std::vector<Change>& changes = columns[seat][part];
        if (!changes.empty() && changes.back().at == log.size()) {
          parts[seat][part] = changes.back().value;
          changes.pop_back();
        }
        if (!changes.empty()) next = std::min(next, changes.back().at);
      }
    }
    log.add({input_of(parts[0]), input_of(parts[1])}, next - log.size());
  }
  return log;
}

InputLog unpack_inputs_of_format_1(std::string_view bytes) {
  InputLog log;
  Parts parts = parts_of({});
  while (!bytes.empty()) {
    const int32_t length = take_number(bytes);
    require_room(length > 0 && length <= longest_run - log.size());
    const int32_t changed = take_number(bytes);
    for (size_t part = 0; part < parts.size(); ++part) {
      if ((changed >> part & 1) != 0) parts[part] = take_number(bytes);
      require_in_range(part, parts[part]);
    }
    log.add(input_of(parts), length);
  }
  return log;
}

}  // namespace clew::sim
