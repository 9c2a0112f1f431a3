// The runs that wait to be sent to the chosen server, as an empty file each.
#pragma once

#include "store/files.hpp"
#include "store/record.hpp"

namespace clew::store {

inline void add_to_outbox(Files& files, const std::string& id) { files.save(key_in("outbox", id), ""); }
inline void remove_from_outbox(Files& files, const std::string& id) { files.remove(key_in("outbox", id)); }
inline std::vector<std::string> outbox(Files& files) { return ids_in("outbox", files.list("outbox")); }

}  // namespace clew::store
