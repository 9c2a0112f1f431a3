#include "net/identity.hpp"

#include <fmt/core.h>

#include "core/hash.hpp"

namespace clew::net {

Hello hello_to(const platform::ServerAddress& server, store::Preferences& stored, std::string name,
               const std::function<uint64_t()>& entropy) {
  constexpr uint64_t guest_numbers = 1'000'000;
  const std::string key = "token." + server.url();
  if (const Value* known = stored.find(key); known == nullptr || known->kind() != Value::Kind::text)
    stored.set(Value::map({{key, hash_text(entropy()) + hash_text(entropy())}}));
  const std::string token = stored.find(key)->as_text();
  if (name.empty()) name = fmt::format("Guest {:06}", Hasher().add(token).value() % guest_numbers);
  return {.name = std::move(name), .token = token, .session = hash_text(entropy())};
}

}  // namespace clew::net
