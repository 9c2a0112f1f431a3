// A folder for stored data, which is removed when the test ends.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

namespace clew::test {

class Home {
 public:
  Home() {
    std::string pattern = std::filesystem::temp_directory_path() / "clew σπίτι XXXXXX";
    path = ::mkdtemp(pattern.data());
  }
  Home(const Home&) = delete;
  ~Home() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  bool has(const std::string& key) const { return std::filesystem::exists(path / key); }

  std::filesystem::path path;
};

}  // namespace clew::test
