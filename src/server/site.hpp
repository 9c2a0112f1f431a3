// What the server answers to a plain HTTP request: a file of the site, a run's replay, or a short reason.
#pragma once

#include <filesystem>

#include "server/records.hpp"

namespace clew::server {

struct Response {
  int status = 200;
  std::string type = "text/plain; charset=utf-8";
  /// In place of the body.
  std::filesystem::path file;
  std::string body;
};

class Site {
 public:
  /// With no `folder`, there is only a page that says so. Throws an Error for a folder that holds no site.
  Site(const std::filesystem::path& folder, const std::string& records);

  /// Nothing outside the folder is ever given, whatever links lie in it.
  Response get(std::string_view path);

 private:
  std::filesystem::path folder_;
  Records records_;
};

}  // namespace clew::server
