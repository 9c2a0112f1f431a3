// JPEG, through libjpeg.
#include <array>
#include <memory>

// Each of libjpeg's headers needs the one before it.
// clang-format off
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "maze_files/pictures/pixels.hpp"

namespace clew::maze_files {
namespace {

/// Each scan of a progressive file is a pass over the whole picture. Real ones have about ten.
constexpr int most_scans = 100;

[[noreturn]] void refuse_jpeg(j_common_ptr state) {
  std::array<char, JMSG_LENGTH_MAX> message{};
  state->err->format_message(state, message.data());
  throw damaged_picture(message.data());
}

/// libjpeg only warns of lost data, and makes up grey pixels for it.
void heed_warning(j_common_ptr state, int level) {
  const int code = state->err->msg_code;
  if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) refuse_jpeg(state);
}

void count_scans(j_common_ptr state) {
  if (reinterpret_cast<j_decompress_ptr>(state)->input_scan_number > most_scans)
    throw Error("the picture has more than the limit of 100 progressive scans");
}

}  // namespace

Pixels decode_jpeg(std::string_view bytes) {
  jpeg_error_mgr errors{};
  jpeg_progress_mgr progress{.progress_monitor = count_scans};
  jpeg_decompress_struct state{.err = jpeg_std_error(&errors)};
  errors.error_exit = refuse_jpeg;
  errors.emit_message = heed_warning;
  const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> closer(&state,
                                                                                           jpeg_destroy_decompress);
  jpeg_create_decompress(&state);
  state.progress = &progress;
  jpeg_mem_src(&state, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  jpeg_read_header(&state, TRUE);
  require(state.out_color_space != JCS_CMYK, "a JPEG in printers' CMYK colours cannot be read: save it as PNG");
  Pixels pixels = blank_picture(state.image_width, state.image_height);
  state.out_color_space = JCS_RGB;
  jpeg_start_decompress(&state);
  for (int32_t y = 0; y < pixels.height; ++y) {
    auto* row = reinterpret_cast<JSAMPLE*>(&pixels[{0, y}]);
    jpeg_read_scanlines(&state, &row, 1);
  }
  return pixels;
}

}  // namespace clew::maze_files
