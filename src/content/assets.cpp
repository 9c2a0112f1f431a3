#include "content/assets.hpp"

#include <charconv>
#include <deque>
#include <filesystem>
#include <map>

#include "content/files.hpp"
#include "core/error.hpp"

namespace clew::content {
namespace {

std::map<std::string, std::string_view, std::less<>>& mounted() {
  static std::map<std::string, std::string_view, std::less<>> files;
  return files;
}

std::string_view header_text(std::string_view header, size_t start, size_t width) {
  const std::string_view field = header.substr(start, width);
  return field.substr(0, field.find('\0'));
}

}  // namespace

void mount_pack(std::string_view pack) {
  constexpr size_t block = 512;
  while (pack.size() >= block && pack.front() != '\0') {
    const std::string_view name = header_text(pack, 0, 100);
    const std::string_view octal_size = header_text(pack, 124, 12);
    const bool is_file = pack[156] == '0';
    size_t size = 0;
    std::from_chars(octal_size.data(), octal_size.data() + octal_size.size(), size, 8);
    const size_t length = block + (size + block - 1) / block * block;
    require(length <= pack.size(), "an asset pack is cut short");
    if (is_file) mounted().insert_or_assign(std::string(name), pack.substr(block, size));
    pack.remove_prefix(length);
  }
}

void mount_folder(const std::string& folder) {
  static std::deque<std::string> loaded;
  if (!std::filesystem::is_directory(folder)) throw Error("no such folder", 0, folder);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    loaded.push_back(read_file(entry.path().string()));
    mounted().insert_or_assign(entry.path().lexically_relative(folder).generic_string(), loaded.back());
  }
}

std::optional<std::string_view> find_asset(std::string_view path) {
  const auto found = mounted().find(path);
  if (found == mounted().end()) return std::nullopt;
  return found->second;
}

std::string_view asset(std::string_view path) {
  const std::optional<std::string_view> bytes = find_asset(path);
  if (!bytes) throw Error("no such asset", 0, std::string(path));
  return *bytes;
}

std::vector<std::string> list_assets(std::string_view prefix, std::string_view ending) {
  std::vector<std::string> paths;
  for (const auto& [path, bytes] : mounted()) {
    if (path.starts_with(prefix) && path.ends_with(ending)) paths.push_back(path);
  }
  return paths;
}

}  // namespace clew::content
