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

  /// For a name or a version that this Clew does not know. The file may be sound, and from a later one.
  static Error unknown(std::string cause, int line = 0);
  bool is_of_unknown() const { return of_unknown_; }
  /// The same error, in other words or of another file.
  Error restated(std::string cause, std::string file) const;

 private:
  std::string cause_;
  std::string file_;
  int line_;
  std::string message_;
  bool of_unknown_ = false;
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
    throw error.restated(error.cause(), std::string(file));
  }
}

}  // namespace clew
