// The art, sound and data that ship with Clew, by their path under assets/.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::content {

/// Adds the files of a pack (a tar archive), whose bytes must last as long as the program.
void mount_pack(std::string_view pack);

/// Adds the files under a folder, in place of packed ones with the same path.
void mount_folder(const std::string& folder);

/// Mounts the packs that are linked into a desktop program.
void mount_linked_packs();

std::optional<std::string_view> find_asset(std::string_view path);

/// Throws an Error where there is none.
std::string_view asset(std::string_view path);

/// The paths that start with `prefix` and end with `ending`, sorted.
std::vector<std::string> list_assets(std::string_view prefix, std::string_view ending = {});

}  // namespace clew::content
