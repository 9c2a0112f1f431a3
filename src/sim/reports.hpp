// The JSON lines that programs read.
#pragma once

#include "sim/game.hpp"

namespace clew::sim {

Value level_line(const Setup& setup, int32_t number, const Level& level);
Value state_line(const Game& game);
Value event_line(const Setup& setup, Ticks tick, const Event& event);
/// One seat of a match in a room.
Value seat_line(const std::string& name, const Result& result);
Value result_line(const Setup& setup, const Result& result);

}  // namespace clew::sim
