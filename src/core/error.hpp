// The error that bad input raises: a cause and, where they are known, the file and line.
#pragma once

#include <exception>
#include <string>
#include <string_view>

namespace clew {

class Error : public std::exception {
 public:
  explicit Error(std::string cause, int line = 0, std::string file = {});

  /// One line for a person: "file:line: cause".
  const char* what() const noexcept override { return message_.c_str(); }
  const std::string& cause() const { return cause_; }
  const std::string& file() const { return file_; }
  int line() const { return line_; }

 private:
  std::string cause_;
  std::string file_;
  int line_;
  std::string message_;
};

/// A mistake in what was asked for, as against one in a file.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// Throws `cause` unless `condition` holds.
void require(bool condition, std::string_view cause);

/// Runs `read`, and names `file` in any error that names none yet.
template <class Read>
auto in_file(std::string_view file, Read&& read) {
  try {
    return read();
  } catch (const Error& error) {
    if (!error.file().empty()) throw;
    throw Error(error.cause(), error.line(), std::string(file));
  }
}

}  // namespace clew
