// What the player has chosen, with each setting's range and default.
#pragma once

#include <string>

#include "core/ranged.hpp"
#include "net/protocol.hpp"
#include "render/quality.hpp"
#include "store/preferences.hpp"

namespace clew::arcade {

using net::longest_name;

/// Shares are in hundredths.
struct Settings {
  Ranged<0, 100> music{70}, effects{100}, voice{100};
  bool full_screen = false;
  render::Quality quality = render::Quality::automatic;
  Ranged<60, 200> brightness{100};
  /// In degrees, on top of each game's own.
  Ranged<-10, 30> wider_view{0};
  Ranged<100, 200> text_size{100};
  bool shake = true, head_bob = true, flashes = true;
  Ranged<50, 100> speed{100};
  Ranged<20, 300> sensitivity{100};
  bool inverted = false, toggles = false;
  /// Empty for the system's.
  std::string language;
  std::string name;
  CLEW_FIELDS(music, effects, voice, full_screen, quality, brightness, wider_view, text_size, shake, head_bob, flashes,
              speed, sensitivity, inverted, toggles, language, name)
};

/// A stored value that a setting cannot take leaves it at its default.
Settings read_settings(const store::Preferences& stored);
/// The keys whose values differ.
Value changes_between(const Settings& before, const Settings& after);

inline float share(int32_t hundredths) { return static_cast<float>(hundredths) / 100; }

}  // namespace clew::arcade
