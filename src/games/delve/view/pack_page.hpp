// The pack, beside what the hero wears or what the trader sells.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

class PackPage {
 public:
  explicit PackPage(Context& context) : context_(context) {}

  void open(bool trading);
  /// Picks the newest item in the pack, ready to be put on.
  void offer_newest();
  void run(Rect page);
  /// One part under another, off the top of a column that scrolls.
  void run_stacked(Rect& column);

 private:
  enum class Shelf : uint8_t { pack, worn, wares };
  struct Cell {
    Shelf shelf = Shelf::pack;
    int32_t place = 0;

    bool operator==(const Cell&) const = default;
    std::string id() const { return "cell " + std::to_string(static_cast<int>(shelf)) + " " + std::to_string(place); }
  };

  std::optional<Item> item_in(Cell cell) const;
  /// For a screen reader.
  std::string in_words(Cell cell) const;
  void run_cells(std::span<const std::pair<Cell, Rect>> cells);
  void run_grid(Rect page);
  void run_equipment(Rect box);
  /// The trader, with all that he sells.
  void run_stall(Rect box);
  void run_wares(Rect box);
  void run_supplies(Rect box);
  void draw_purse(Rect row) const;
  void run_card(Rect box);
  /// A button for `choice`, or only its label while that is not on offer.
  void run_option(Rect box, const std::string& label, std::string_view id, const Choice& choice);

  Context& context_;
  bool trading_ = false;
  bool offering_ = false;
  Cell selected_;
};

}  // namespace clew::delve
