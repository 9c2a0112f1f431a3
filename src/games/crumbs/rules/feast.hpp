// Feast, the example of a second mode: the mouse picks a treat before it sets out.
#pragma once

#include "core/ranged.hpp"
#include "sim/met.hpp"
#include "sim/offer.hpp"

namespace clew::crumbs {

CLEW_ENUM(Treat, clock, cheese, shoes)

struct FeastTuning {
  Ranged<1, 600> clock_seconds;
  CLEW_FIELDS(clock_seconds)
};

struct Feast {
  sim::Offer offer;
  std::optional<Treat> treat;
  sim::Met met;
  CLEW_FIELDS(offer, treat, met)
};

}  // namespace clew::crumbs
