#include "arcade/sharing/copying.hpp"

#include "arcade/screens/captions.hpp"
#include "arcade/sharing/links.hpp"

namespace clew::arcade {

ui::Choice copy_result_choice(Arcade& arcade, const store::Record& record, const sim::Replay& replay) {
  const auto copy = [&arcade, &record, &replay] {
    const int32_t streak = store::career(arcade.runs.records(), record.game).streak(arcade.platform.utc_seconds());
    std::string line = share_line(arcade.text, arcade.entry(record.game), record, streak);
    // A seed does not give a friend the player's own maze or tuning.
    if (!arcade.hooks.address.empty() && !replay.setup.custom)
      line += "\n" + challenge_link(arcade.hooks.address, record);
    arcade.copy(line, arcade.text("notice.copied"));
  };
  return {"copy", arcade.text("end.share"), copy, "", "share"};
}

void offer_replay_link(std::vector<ui::Choice>& choices, Arcade& arcade, const sim::Replay& replay,
                       std::string_view label) {
  if (arcade.hooks.address.empty()) return;
  choices.push_back({"link", arcade.text(label), [&arcade, &replay] {
                       const std::optional<std::string> link = replay_link(arcade.hooks.address, replay);
                       if (!link) return arcade.complain(arcade.text("link.too_long"));
                       arcade.copy(*link, arcade.text("link.copied"));
                     }});
}

}  // namespace clew::arcade
