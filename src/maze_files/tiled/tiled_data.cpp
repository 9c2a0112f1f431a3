#include "maze_files/tiled/tiled_data.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/packing.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::maze_files {
namespace {

using content::Compression;
using content::XmlElement;

/// Grows only as tiles arrive, and refuses the first one too many.
class Tiles {
 public:
  Tiles(int32_t width, int32_t height, TileKinds& kinds)
      : kinds_(kinds), walls_{width, height}, wanted_(walls_.index({0, height})) {}

  void add(uint32_t number) {
    if (walls_.cells.size() == wanted_) refuse("more");
    number &= without_flips;
    if (kinds_.seen.size() < 3 && std::ranges::count(kinds_.seen, number) == 0) kinds_.seen.push_back(number);
    const bool wall = kinds_.walls.empty() ? number != 0 : std::ranges::count(kinds_.walls, number) > 0;
    walls_.cells.push_back(wall ? maze::Block::wall : maze::Block::floor);
  }

  void add_written(std::string_view number) {
    const std::optional<int64_t> whole = number.size() == 1 && number[0] >= '0' && number[0] <= '9'
                                             ? std::optional<int64_t>(number[0] - '0')
                                             : parse_whole(number);
    if (!whole || *whole < 0 || *whole > UINT32_MAX) {
      throw Error(fmt::format("expected a tile's number at {},{}, found {}", walls_.cells.size() % walls_.width,
                              walls_.cells.size() / walls_.width, in_quotes(trimmed(number))));
    }
    add(static_cast<uint32_t>(*whole));
  }

  /// Four bytes a tile, lowest first.
  void add_bytes(std::string_view bytes) {
    for (const char byte : bytes) {
      number_ = number_ >> 8 | uint32_t{static_cast<uint8_t>(byte)} << 24;
      if (++bytes_ % 4 == 0) add(number_);
    }
  }

  maze::Walls finish() {
    if (walls_.cells.size() < wanted_) refuse(fmt::format("only {}", walls_.cells.size()));
    if (bytes_ % 4 != 0) refuse("more");
    return std::move(walls_);
  }

 private:
  [[noreturn]] void refuse(std::string_view found) const {
    throw Error(fmt::format("expected {}x{} tiles, but the data holds {}", walls_.width, walls_.height, found));
  }

  TileKinds& kinds_;
  maze::Walls walls_;
  size_t wanted_;
  uint32_t number_ = 0;
  size_t bytes_ = 0;
};

void read_csv(std::string_view text, Tiles& tiles) {
  for (text = trimmed(text); !text.empty();) {
    const size_t comma = std::min(text.find(','), text.size());
    tiles.add_written(text.substr(0, comma));
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
}

Compression compression_of(const XmlElement& data) {
  const std::string name = word_of(data, "compression");
  if (name.empty()) return Compression::none;
  if (name == "zlib" || name == "gzip" || name == "zstd") return *from_name<Compression>(name);
  throw Error("expected the compression zlib, gzip or zstd, found " + in_quotes(name));
}

}  // namespace

maze::Walls read_tiles(const XmlElement& data, const XmlElement& tiles, int32_t width, int32_t height,
                       TileKinds& kinds) {
  int line = tiles.line;
  try {
    Tiles read(width, height, kinds);
    const std::string encoding = word_of(data, "encoding");
    if (encoding == "csv") {
      read_csv(tiles.text, read);
    } else if (encoding == "base64") {
      expand(content::from_base64(tiles.text), compression_of(data),
             [&](std::string_view bytes) { read.add_bytes(bytes); });
    } else {
      require(encoding.empty(), "expected the encoding csv or base64, found " + in_quotes(encoding));
      for (const XmlElement& tile : tiles.children) {
        line = tile.line;
        if (tile.is("tile")) read.add_written(tile.attribute("gid").value_or("0"));
      }
    }
    return read.finish();
  } catch (const Error& error) {
    throw Error(error.cause(), line);
  }
}

double number_of(const XmlElement& element, std::string_view attribute) {
  const std::string_view text = element.attribute(attribute).value_or("0");
  const std::optional<double> number = parse_number(text);
  if (!number) throw Error(fmt::format("expected a number for {}, found {}", attribute, in_quotes(text)), element.line);
  return *number;
}

std::string word_of(const XmlElement& element, std::string_view attribute) {
  return lower_case(trimmed(element.attribute(attribute).value_or("")));
}

}  // namespace clew::maze_files
