#include "maze/jump_rows.hpp"

namespace clew::maze {

JumpRows::JumpRows(const Walls& walls, bool columns)
    : row_words_(((columns ? walls.height : walls.width) + 2 + last_bit) / word_bits) {
  const int32_t rows = columns ? walls.width : walls.height;
  words_.resize(row_words_ * (rows + 2) + 2);
  // In bands, so that turning rows into columns stays within the cache.
  for (int32_t left = 0; left < walls.width; left += word_bits) {
    for (const Tile tile : Area{left, 0, word_bits, walls.height}.clipped(walls.area())) {
      const Tile at = columns ? Tile{tile.y, tile.x} : tile;
      words_[place(at.x, at.y)].open |= walls[tile] == Block::floor ? bit(at.x) : 0;
    }
  }
  for (size_t index = place(-1, 0); index < place(-1, rows); ++index) find_stops(index);
}

void JumpRows::add_goal(int32_t along, int32_t row) {
  Word& word = words_[place(along, row)];
  word.stops_up |= bit(along);
  word.stops_down |= bit(along);
}

void JumpRows::find_stops(size_t place) {
  Word& word = words_[place];
  word.stops_up = word.stops_down = ~word.open;
  for (const size_t beside : {place - row_words_, place + row_words_}) {
    const uint64_t open = words_[beside].open;
    word.stops_up |= open & ~(open << 1 | words_[beside - 1].open >> last_bit);
    word.stops_down |= open & ~(open >> 1 | words_[beside + 1].open << last_bit);
  }
}

}  // namespace clew::maze
