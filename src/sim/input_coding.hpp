// A run's inputs as bytes. docs/players/stored-files.md gives both codings.
#pragma once

#include <string>
#include <string_view>

#include "sim/input_log.hpp"

namespace clew::sim {

/// Each part of the input is a column of small changes, which compresses well.
std::string pack_inputs(const InputLog& inputs);

/// Both throw an Error for bytes that are broken or out of range.
InputLog unpack_inputs(std::string_view bytes);
InputLog unpack_inputs_of_format_1(std::string_view bytes);

}  // namespace clew::sim
