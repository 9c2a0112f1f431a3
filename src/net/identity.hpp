// Who a player is to a server: a name, and a secret token for each server, which is kept among the settings.
#pragma once

#include "net/protocol.hpp"
#include "platform/link.hpp"
#include "store/preferences.hpp"

namespace clew::net {

/// Makes and stores a token at the first visit. With no `name`, the player is a guest with a number.
Hello hello_to(const platform::ServerAddress& server, store::Preferences& stored, std::string name,
               const std::function<uint64_t()>& entropy);

}  // namespace clew::net
