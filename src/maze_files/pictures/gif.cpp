// GIF, through giflib.
#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "maze_files/pictures/pixels.hpp"

namespace clew::maze_files {
namespace {

int feed_gif(GifFileType* file, GifByteType* into, int wanted) {
  auto& rest = *static_cast<std::string_view*>(file->UserData);
  const size_t count = rest.copy(reinterpret_cast<char*>(into), static_cast<size_t>(wanted));
  rest.remove_prefix(count);
  return static_cast<int>(count);
}

void close_gif(GifFileType* file) { DGifCloseFile(file, nullptr); }

Error gif_error(int code) {
  const char* text = GifErrorString(code);
  return damaged_picture(text != nullptr ? text : "it is no whole GIF");
}

void check_gif(const GifFileType* file, int result) {
  if (result != GIF_OK) throw gif_error(file->Error);
}

/// Gives the number of the colour that is transparent.
int read_up_to_frame(GifFileType* file) {
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  for (;;) {
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    check_gif(file, DGifGetRecordType(file, &type));
    if (type == IMAGE_DESC_RECORD_TYPE) return control.TransparentColor;
    if (type != EXTENSION_RECORD_TYPE) throw damaged_picture("it has no frame");
    int code = 0;
    GifByteType* block = nullptr;
    check_gif(file, DGifGetExtension(file, &code, &block));
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) check_gif(file, DGifGetExtensionNext(file, &block));
  }
}

std::vector<int32_t> row_order(int32_t height, bool interlaced) {
  using Passes = std::vector<std::pair<int32_t, int32_t>>;
  std::vector<int32_t> rows;
  for (const auto& [first, stride] : interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int32_t y = first; y < height; y += stride) rows.push_back(y);
  }
  return rows;
}

}  // namespace

Pixels decode_gif(std::string_view bytes) {
  int error = 0;
  const std::unique_ptr<GifFileType, decltype(&close_gif)> file(DGifOpen(&bytes, feed_gif, &error), close_gif);
  if (!file) throw gif_error(error);
  const int transparent = read_up_to_frame(file.get());
  check_gif(file.get(), DGifGetImageDesc(file.get()));
  const GifImageDesc& frame = file->Image;
  const ColorMapObject* colours = frame.ColorMap != nullptr ? frame.ColorMap : file->SColorMap;
  if (colours == nullptr) throw damaged_picture("it has no colours");

  Pixels pixels = blank_picture(frame.Width, frame.Height);
  std::vector<GifPixelType> row(pixels.width);
  for (const int32_t y : row_order(pixels.height, frame.Interlace)) {
    check_gif(file.get(), DGifGetLine(file.get(), row.data(), pixels.width));
    for (int32_t x = 0; x < pixels.width; ++x) {
      if (row[x] == transparent) continue;
      if (row[x] >= colours->ColorCount) throw damaged_picture("a pixel has no colour");
      const GifColorType& colour = colours->Colors[row[x]];
      pixels[{x, y}] = {colour.Red, colour.Green, colour.Blue};
    }
  }
  return pixels;
}

}  // namespace clew::maze_files
