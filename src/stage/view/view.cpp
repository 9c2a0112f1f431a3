#include "stage/view/view.hpp"

#include <fmt/core.h>

namespace clew::stage {

std::string Ending::Line::number(const content::Phrases& phrases, double shown) const {
  return decimals > 0 ? fmt::format("{:.{}f}", shown, decimals) : phrases.number(std::llround(shown));
}

}  // namespace clew::stage
