#include "core/hash.hpp"

#include <fmt/core.h>

namespace clew {

std::string hash_text(uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace clew
