#include "server/site.hpp"

#include <algorithm>
#include <map>

#include "content/files.hpp"
#include "core/error.hpp"
#include "net/payloads.hpp"

namespace clew::server {
namespace {

namespace fs = std::filesystem;

constexpr int not_found = 404;
constexpr const char* bytes_type = "application/octet-stream";

std::string type_of(const fs::path& file) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript"},
                                                        {".css", "text/css"},
                                                        {".json", "application/json"},
                                                        {".svg", "image/svg+xml"},
                                                        {".png", "image/png"},
                                                        {".wasm", "application/wasm"},
                                                        {".txt", "text/plain; charset=utf-8"}};
  const auto found = types.find(file.extension());
  return found != types.end() ? found->second : bytes_type;
}

Response missing() { return {.status = not_found, .body = "There is no such page.\n"}; }

}  // namespace

Site::Site(const fs::path& folder, const std::string& records) : records_(records) {
  if (folder.empty()) return;
  std::error_code problem;
  if (!fs::is_regular_file(folder / "index.html", problem)) throw Error("there is no index.html in it", 0, folder);
  folder_ = fs::canonical(folder);
}

Response Site::get(std::string_view path) try {
  constexpr std::string_view runs = "/runs/";
  if (path.starts_with(runs) && path.ends_with(".clew"))
    return {.type = bytes_type,
            .body = net::replay_from(records_.replay(fs::path(path.substr(runs.size())).replace_extension()))};
  if (path == "/" || path == "/index.html") {
    if (folder_.empty())
      return {.body = "This Clew server has rooms and boards for the desktop program, and no site.\n"};
    // The page offers rooms only where it knows that there is a server.
    std::string page = content::read_file(folder_ / "index.html");
    if (const size_t body = page.find("<body"); body != std::string::npos)
      page.insert(body + std::string_view("<body").size(), " data-served");
    return {.type = type_of("index.html"), .body = std::move(page)};
  }
  if (folder_.empty() || !path.starts_with('/') || path.find("/.") != std::string_view::npos) return missing();
  std::error_code problem;
  const fs::path file = fs::canonical(folder_ / fs::path(path).relative_path(), problem);
  const bool is_inside = std::ranges::mismatch(folder_, file).in1 == folder_.end();
  if (problem || !is_inside || !fs::is_regular_file(file, problem)) return missing();
  return {.type = type_of(file), .file = file};
} catch (const Error&) {
  return missing();
}

}  // namespace clew::server
