#include "store/backup.hpp"

#include <algorithm>
#include <array>

#include "core/json.hpp"
#include "core/text.hpp"
#include "store/preferences.hpp"
#include "store/saves.hpp"

namespace clew::store {
namespace {

constexpr std::array<std::string_view, 4> backed_up_folders{"runs", "saves", "rivals", "drafts"};
constexpr size_t longest_key = 200;

/// A key becomes a path on the desktop, so only those that Clew itself would make are let in.
bool is_backed_up(std::string_view key) {
  constexpr std::string_view ending = ".clew";
  if (key.size() > longest_key || !key.ends_with(ending)) return false;
  const std::vector<std::string_view> parts = split(key.substr(0, key.size() - ending.size()), '/');
  const auto is_plain = [](std::string_view part) {
    return !part.empty() && part.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
  };
  return parts.size() > 1 && std::ranges::count(backed_up_folders, parts.front()) > 0 &&
         std::ranges::all_of(parts, is_plain);
}

/// A save takes its sequels with it.
std::optional<std::string> whole_entry(Files& files, const std::string& key) {
  std::optional<std::string> bytes = files.read(key);
  if (!key.starts_with("saves/")) return bytes;
  const std::string id = ids_in("saves", {key}).front();
  if (has_sequels(files, id)) read_save(files, id, [&](const sim::Replay& save) { bytes = sim::write_replay(save); });
  return bytes;
}

}  // namespace

// Each entry is a line with its key and size, and then its bytes.
std::string write_backup(Files& files) {
  std::string body;
  const auto add = [&](const std::string& key) {
    if (const std::optional<std::string> bytes = whole_entry(files, key))
      body.append(key).append(" ").append(std::to_string(bytes->size())).append("\n").append(*bytes);
  };
  add(settings_key);
  for (const std::string_view folder : backed_up_folders) {
    // Unlike the list below, this throws for a folder that cannot be read.
    files.storage().list(std::string(folder));
    for (const std::string& key : files.list(std::string(folder))) {
      if (is_backed_up(key)) add(key);
    }
  }
  std::string file = sim::seal(backup_format, std::move(body));
  require(file.size() <= largest_backup, "the stored data is larger than the limit of 256 MB");
  return file;
}

bool is_backup(std::string_view bytes) { return bytes.starts_with("clew backup "); }

Backup read_backup(std::string_view bytes) {
  require(bytes.size() <= largest_backup, "larger than the limit of 256 MB");
  Backup backup;
  for (std::string_view rest = sim::unseal(backup_format, bytes); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::string_view key = line.substr(0, line.find(' '));
    const int64_t size = parse_whole(line.substr(key.size())).value_or(-1);
    require(size >= 0 && size <= std::ssize(rest), "the entry " + in_quotes(key) + " has a wrong size");
    const std::string_view entry = rest.substr(0, static_cast<size_t>(size));
    rest.remove_prefix(entry.size());
    if (key == settings_key) {
      backup.settings = parse_json(sim::unseal(settings_format, entry)).as_map();
    } else {
      require(is_backed_up(key), in_quotes(key) + " is no run, save or draft");
      backup.entries.emplace(key, entry);
    }
  }
  return backup;
}

}  // namespace clew::store
