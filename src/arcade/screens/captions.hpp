// The words that several screens use for a run.
#pragma once

#include "arcade/shell/game_entry.hpp"
#include "content/phrases.hpp"
#include "store/record.hpp"

namespace clew::arcade {

/// "Floor 2"; empty for an event that the game gives no label.
std::string milestone_caption(const content::Phrases& text, const GameEntry& entry, const sim::Event& event);
/// The key of a mode's phrase in `table`, such as "mode_notes": the game's own, or else the arcade's.
std::string mode_phrase(const content::Phrases& text, const GameEntry& entry, const std::string& table,
                        const std::string& mode);
/// Empty for the only mode that a game has for one player.
std::string mode_caption(const content::Phrases& text, const GameEntry& entry, const std::string& mode);
/// What to call each of two seats, as plain text.
sim::BySeat<std::string> seat_names(const content::Phrases& text, const store::Notes& notes);
/// Who played, as plain text.
std::string player_caption(const content::Phrases& text, const store::Notes& notes);
/// "Story · Seed 7 · Raced"
std::string run_caption(const content::Phrases& text, const GameEntry& entry, const store::Record& record);
/// "Descent · Knot 2"
std::string board_caption(const content::Phrases& text, const GameEntry& entry, const catalog::Board& board);
/// Rich text: the phrase `key`, about a friend's score.
std::string challenge_caption(const content::Phrases& text, const store::Challenge& challenge, const std::string& key);
/// "won in 2:05"
std::string outcome_caption(const content::Phrases& text, const sim::Result& result);
/// One line to send to a friend.
std::string share_line(const content::Phrases& text, const GameEntry& entry, const store::Record& record,
                       int32_t streak);
/// "knight-7-28890"
std::string file_stem(const sim::Replay& replay);
/// "Bot (expert)"
std::string bot_caption(const content::Phrases& text, const std::string& skill);

}  // namespace clew::arcade
