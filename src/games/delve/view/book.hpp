// The panel with the pack, the trader, the bestiary and the log.
#pragma once

#include "games/delve/view/bestiary_page.hpp"
#include "games/delve/view/journal.hpp"
#include "games/delve/view/pack_page.hpp"

namespace clew::delve {

CLEW_ENUM(Page, pack, trade, bestiary, log)

class Book {
 public:
  Book(Desk& desk, const Journal& journal) : desk_(desk), journal_(journal), pack_(desk), bestiary_(desk) {}

  bool is_open() const { return page_.has_value(); }
  void open(Page page);
  void close();
  void offer_purchase() { pack_.offer_newest(); }
  void run(Rect screen);

 private:
  void run_tabs(Rect row);

  Desk& desk_;
  const Journal& journal_;
  PackPage pack_;
  BestiaryPage bestiary_;
  ui::Scroller scroller_;
  std::optional<Page> page_;
  float opened_at_ = 0;
};

/// Dims the screen, and draws a panel that has been arriving for `age` seconds. The canvas is left moved and faded.
void open_panel(const Desk& desk, Rect screen, Rect panel, float age, Colour rim = palette::gold);

}  // namespace clew::delve
