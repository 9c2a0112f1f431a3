#include "platform/desktop/locales.hpp"

#include <SDL.h>

#include <memory>

namespace clew::platform {

std::vector<std::string> preferred_locales() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
  std::vector<std::string> tags;
  for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
    tags.emplace_back(locale->language);
    if (locale->country != nullptr) tags.back().append("-").append(locale->country);
  }
  return tags;
}

}  // namespace clew::platform
