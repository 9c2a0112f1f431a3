#include "core/error.hpp"

#include <utility>

namespace clew {

Error::Error(std::string cause, int line, std::string file)
    : cause_(std::move(cause)), file_(std::move(file)), line_(line), message_(file_) {
  if (line_ > 0) message_ += (file_.empty() ? "line " : ":") + std::to_string(line_);
  if (!message_.empty()) message_ += ": ";
  message_ += cause_;
}

Error Error::unknown(std::string cause, int line) {
  Error error(std::move(cause), line);
  error.of_unknown_ = true;
  return error;
}

Error Error::restated(std::string cause, std::string file) const {
  Error error(std::move(cause), line_, std::move(file));
  error.of_unknown_ = of_unknown_;
  return error;
}

void require(bool condition, std::string_view cause) {
  if (!condition) throw Error(std::string(cause));
}

}  // namespace clew
