#include "ui/rich_text.hpp"

#include <linebreak.h>

#include "core/text.hpp"
#include "ui/transcript.hpp"

namespace clew::ui {
namespace {

constexpr float line_spacing = 1.42F;
constexpr float cap_text_share = 0.74F;

/// What parts a piece from the one before. A line may end at any but the first.
enum class Joint : uint8_t { glue, seam, space, line_end };

struct Piece {
  std::string text;
  bool stressed = false;
  bool is_key = false;
  Joint after = Joint::glue;
  float width = 0;
  Vec2 at{};
};

/// Text without its marks. A key is one letter of it, and so is kept with the punctuation round it.
struct Unmarked {
  struct Byte {
    bool stressed = false;
    bool is_key = false;
  };

  std::string text;
  std::vector<Byte> bytes;
  std::vector<std::string> keys;
};

Unmarked unmarked(const Ui& ui, std::string_view text) {
  Unmarked plain;
  bool stressed = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const size_t close = letter == '{' ? text.find('}', at) : std::string_view::npos;
    const std::string label =
        close != std::string_view::npos && ui.key_label ? ui.key_label(text.substr(at + 1, close - at - 1)) : "";
    if (letter == '*') {
      stressed = !stressed;
      continue;
    }
    plain.bytes.push_back({stressed, !label.empty()});
    if (label.empty()) {
      plain.text += letter == '\\' && at + 1 < text.size() ? text[++at] : letter;
    } else {
      plain.text += 'K';
      plain.keys.push_back(label);
      at = close;
    }
  }
  return plain;
}

/// For each byte, whether Unicode lets a line end after it.
std::string line_breaks(const std::string& text) {
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  std::string breaks(text.size(), LINEBREAK_NOBREAK);
  // The rules for English know which way curly quotation marks face, which is the same in Chinese.
  set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "en", breaks.data());
  return breaks;
}

std::vector<Piece> cut_up(const Ui& ui, std::string_view text) {
  const Unmarked plain = unmarked(ui, text);
  const std::string breaks = line_breaks(plain.text);
  std::vector<Piece> pieces(1);
  const auto start = [&](Joint after) {
    if (!pieces.back().text.empty() || (after == Joint::line_end && pieces.back().after == after))
      pieces.emplace_back();
    pieces.back().after = std::max(pieces.back().after, after);
  };
  auto key = plain.keys.begin();
  for (size_t at = 0; at < plain.text.size(); ++at) {
    const char letter = plain.text[at];
    const auto [stressed, is_key] = plain.bytes[at];
    if (letter == ' ' || letter == '\n') {
      start(letter == ' ' ? Joint::space : Joint::line_end);
      continue;
    }
    if (at > 0 && breaks[at - 1] == LINEBREAK_ALLOWBREAK) start(Joint::seam);
    if (is_key || pieces.back().is_key || stressed != pieces.back().stressed) start(Joint::glue);
    pieces.back().stressed = stressed;
    pieces.back().is_key = is_key;
    pieces.back().text += is_key ? *key++ : std::string(1, letter);
  }
  return pieces;
}

/// Places each piece, and gives the size of them all.
Vec2 lay_out(Ui& ui, std::vector<Piece>& pieces, float width, const render::TextStyle& style) {
  const float space = ui.canvas().text_width(" ", style);
  const float line_height = style.size * line_spacing;
  for (Piece& piece : pieces) {
    piece.width = piece.is_key ? key_cap_width(ui, piece.text, style.size) + 2
                               : std::min(ui.canvas().text_width(piece.text, style), width);
  }
  Vec2 pen(0, line_height / 2);
  float widest = 0;
  auto line_start = pieces.begin();
  const auto end_line = [&](auto end) {
    for (; line_start != end; ++line_start) line_start->at.x += (width - pen.x) * static_cast<float>(style.align) / 2;
    widest = std::max(widest, pen.x);
    pen = {0, pen.y + line_height};
  };
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    float word = piece->width;
    for (auto glued = piece + 1; glued != pieces.end() && glued->after == Joint::glue; ++glued) word += glued->width;
    const float before = piece->after == Joint::space ? space : 0;
    const bool overflows = piece->after != Joint::glue && pen.x > 0 && pen.x + before + word > width + 0.01F;
    if (piece->after == Joint::line_end || overflows) end_line(piece);
    if (pen.x > 0) pen.x += before;
    piece->at = pen;
    pen.x += piece->width;
  }
  end_line(pieces.end());
  return {widest, pen.y - line_height / 2};
}

}  // namespace

Vec2 measure_paragraph(Ui& ui, std::string_view text, float width, const render::TextStyle& style) {
  std::vector<Piece> pieces = cut_up(ui, text);
  return lay_out(ui, pieces, width, style);
}

Vec2 paragraph(Ui& ui, std::string_view text, Rect box, const render::TextStyle& style) {
  std::vector<Piece> pieces = cut_up(ui, text);
  const Vec2 size = lay_out(ui, pieces, box.w, style);
  const Transcript::Passage passage(ui.transcript, ui.transcript != nullptr ? plain_text(ui, text) : "");
  for (const Piece& piece : pieces) {
    render::TextStyle word = style;
    word.align = render::Align::left;
    word.widest = box.w;
    if (piece.stressed) word.colour = faded(ui.theme.accent, style.colour.a);
    if (piece.is_key) {
      key_cap(ui, piece.text, box.at(0, 0) + piece.at + Vec2(1, 0), style.size);
    } else {
      ui.canvas().text(piece.text, box.at(0, 0) + piece.at, word);
    }
  }
  return size;
}

std::string plain_text(const Ui& ui, std::string_view text) {
  const Unmarked plain = unmarked(ui, text);
  std::string words;
  auto key = plain.keys.begin();
  for (size_t at = 0; at < plain.text.size(); ++at) words += plain.bytes[at].is_key ? *key++ : plain.text.substr(at, 1);
  return words;
}

std::string literal(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '*' || letter == '{' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

float key_cap_width(Ui& ui, std::string_view label, float size) {
  return std::max(ui.canvas().text_width(label, {size * cap_text_share}) + size * 0.7F, size * 1.2F);
}

float key_cap(Ui& ui, std::string_view label, Vec2 at, float size) {
  const Transcript::Passage unheard(ui.transcript, "");
  const Rect cap{at.x, at.y - size * 0.62F, key_cap_width(ui, label, size), size * 1.14F};
  const float radius = ui.devices().last_used() == Device::pad ? size : size * 0.24F;
  ui.canvas().fill(cap.shifted({0, size * 0.12F}), rgb(0x7c7f93), radius);
  ui.canvas().fill(cap, rgb(0xf1eee6), radius);
  ui.canvas().text(label, cap.centre(), {size * cap_text_share, rgb(0x1c1e2b), render::Align::centre});
  return cap.w;
}

}  // namespace clew::ui
