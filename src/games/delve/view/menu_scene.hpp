// The menu over the map or a fight, with a tab each for the pack, the trader, the bestiary and the log.
#pragma once

#include "games/delve/view/bestiary_page.hpp"
#include "games/delve/view/event_log.hpp"
#include "games/delve/view/pack_page.hpp"
#include "games/delve/view/scene.hpp"

namespace clew::delve {

class MenuScene final : public Scene {
 public:
  MenuScene(Context& context, const EventLog& log, Page page);

  void offer_purchase() { pack_.offer_newest(); }

  void take_input(Rect screen) override;
  void animate(const stage::Moment& moment) override { age_ += moment.dt; }
  void draw(Rect screen, const stage::Moment& moment) override;
  bool takes_back_key() const override { return !closed_; }
  bool is_over() const override { return closed_; }

 private:
  void turn_to(Page page);
  void close();
  void run_tabs(Rect row);

  Context& context_;
  const EventLog& log_;
  PackPage pack_{context_};
  BestiaryPage bestiary_{context_};
  ui::Scroller scroller_;
  Page page_;
  float age_ = 0;
  bool closed_ = false;
};

}  // namespace clew::delve
