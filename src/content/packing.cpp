#include "content/packing.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int8_t no_digit = -1;
constexpr auto digit_values = [] {
  std::array<int8_t, 256> values{};
  values.fill(no_digit);
  for (size_t value = 0; value < digits.size(); ++value) values[digits[value]] = static_cast<int8_t>(value);
  return values;
}();

constexpr size_t piece_size = 16384;
constexpr std::string_view damaged = "the compressed data is damaged or cut short";
/// What zlib adds to its window size to write a gzip header, and to read either kind.
constexpr int write_gzip = 16;
constexpr int read_either = 32;
constexpr int default_memory_level = 8;

z_stream stream_over(std::string_view bytes) {
  return {.next_in = reinterpret_cast<const Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
}

/// Runs `pump`, which is zlib's inflate or deflate, to the end of the stream.
void drain(z_stream& stream, int (*pump)(z_stream*, int), int flush, const TakeBytes& take) {
  std::array<char, piece_size> piece{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = pump(&stream, flush);
    require(status == Z_OK || status == Z_STREAM_END, damaged);
    take({piece.data(), piece.size() - stream.avail_out});
  }
}

void expand_zlib(std::string_view bytes, const TakeBytes& take) {
  z_stream stream = stream_over(bytes);
  require(inflateInit2(&stream, MAX_WBITS + read_either) == Z_OK, "out of memory");
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  drain(stream, inflate, Z_NO_FLUSH, take);
}

void expand_zstd(std::string_view bytes, const TakeBytes& take) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  require(context != nullptr, "out of memory");
  std::array<char, piece_size> piece{};
  ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
  for (size_t wanted = 1; wanted != 0 || in.pos < in.size;) {
    ZSTD_outBuffer out{piece.data(), piece.size(), 0};
    const size_t before = in.pos;
    wanted = ZSTD_decompressStream(context.get(), &out, &in);
    require(ZSTD_isError(wanted) == 0 && (out.pos > 0 || in.pos > before), damaged);
    take({piece.data(), out.pos});
  }
}

std::string compress_zlib(std::string_view bytes, int window) {
  z_stream stream = stream_over(bytes);
  require(deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window, default_memory_level, Z_DEFAULT_STRATEGY) == Z_OK,
          "out of memory");
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> closer(&stream, deflateEnd);
  std::string packed;
  drain(stream, deflate, Z_FINISH, [&](std::string_view piece) { packed += piece; });
  return packed;
}

std::string compress_zstd(std::string_view bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  require(ZSTD_isError(size) == 0, "out of memory");
  packed.resize(size);
  return packed;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 4);
  for (size_t at = 0; at < bytes.size(); at += 3) {
    const size_t count = std::min<size_t>(3, bytes.size() - at);
    uint32_t group = 0;
    for (size_t index = 0; index < count; ++index) group |= static_cast<uint8_t>(bytes[at + index]) << (16 - 8 * index);
    for (size_t index = 0; index < 4; ++index) text += index <= count ? digits[group >> (18 - 6 * index) & 63] : '=';
  }
  return text;
}

std::string from_base64(std::string_view text) {
  text = trimmed(text);
  text = text.substr(0, text.find_last_not_of("= \t\n") + 1);
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  uint32_t bits = 0;
  int held = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const int8_t value = digit_values[static_cast<uint8_t>(text[at])];
    if (value == no_digit) {
      if (text[at] == ' ' || text[at] == '\t' || text[at] == '\n') continue;
      throw Error("expected base64, found " + in_quotes(text.substr(at)));
    }
    bits = bits << 6 | static_cast<uint32_t>(value);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

std::string compress(std::string_view bytes, Compression compression) {
  switch (compression) {
    case Compression::zlib: return compress_zlib(bytes, MAX_WBITS);
    case Compression::gzip: return compress_zlib(bytes, MAX_WBITS + write_gzip);
    case Compression::zstd: return compress_zstd(bytes);
    default: return std::string(bytes);
  }
}

void expand(std::string_view bytes, Compression compression, const TakeBytes& take) {
  switch (compression) {
    case Compression::zlib:
    case Compression::gzip: return expand_zlib(bytes, take);
    case Compression::zstd: return expand_zstd(bytes, take);
    default: return take(bytes);
  }
}

}  // namespace clew::content
