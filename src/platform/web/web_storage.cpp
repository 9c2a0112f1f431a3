#include "platform/web/web_storage.hpp"

#include <emscripten/bind.h>

#include "core/error.hpp"

namespace clew::platform {
namespace {

using emscripten::val;

std::optional<std::string> text_if_any(const val& value) {
  return value.isUndefined() ? std::nullopt : std::optional(value.as<std::string>());
}

/// Gives the new bytes, or as a string why there are none.
val apply_change(const Storage::Change& change, const val& old_bytes) {
  try {
    return to_byte_array(change(text_if_any(old_bytes)));
  } catch (const Error& error) {
    return val(std::string(error.what()));
  }
}

class TabLock final : public Storage::Lock {
 public:
  TabLock(val locks, std::string key) : locks_(std::move(locks)), key_(std::move(key)) {}
  TabLock(const TabLock&) = delete;
  ~TabLock() override { locks_.call<void>("release", key_); }

 private:
  val locks_;
  std::string key_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(storage) { emscripten::class_<Storage::Change>("Change").function("apply", &apply_change); }

val to_byte_array(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data())))
      .call<val>("slice");
}

std::optional<std::string> WebStorage::read(const std::string& key) {
  return text_if_any(store_.call<val>("read", key));
}

std::vector<std::string> WebStorage::list(const std::string& folder) {
  return emscripten::vecFromJSArray<std::string>(store_.call<val>("list", folder));
}

int WebStorage::ticket_for(Done done) {
  ++last_ticket_;
  if (done) waiting_[last_ticket_] = std::move(done);
  return last_ticket_;
}

void WebStorage::write(const std::string& key, std::string bytes, Done done) {
  store_.call<void>("write", key, to_byte_array(bytes), ticket_for(std::move(done)));
}

void WebStorage::update(const std::string& key, Change change, Done done) {
  store_.call<void>("update", key, val(std::move(change)), ticket_for(std::move(done)));
}

void WebStorage::remove(const std::string& key) { store_.call<void>("remove", key); }

void WebStorage::poll() {
  for (const val& report : emscripten::vecFromJSArray<val>(store_.call<val>("takeReports"))) {
    if (auto waiter = waiting_.extract(report["ticket"].as<int>())) waiter.mapped()(text_if_any(report["problem"]));
  }
}

void WebStorage::flush() {
  poll();
  waiting_.clear();
}

std::string WebStorage::set_aside(const std::string& key) {
  std::string aside = key_aside(key, [&](const std::string& other) { return read(other).has_value(); });
  store_.call<void>("move", key, aside);
  return aside;
}

std::unique_ptr<Storage::Lock> WebStorage::lock(const std::string& key) {
  const val locks = store_["locks"];
  return locks.call<bool>("take", key) ? std::make_unique<TabLock>(locks, key) : nullptr;
}

}  // namespace clew::platform
