#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "platform/desktop/system.hpp"

namespace clew::platform {
namespace {

class FileLock final : public Storage::Lock {
 public:
  FileLock(int file, std::filesystem::path path) : file_(file), path_(std::move(path)) {}
  FileLock(const FileLock&) = delete;
  ~FileLock() override {
    if (file_ < 0) return;
    ::unlink(path_.c_str());
    ::close(file_);
  }

 private:
  int file_;
  std::filesystem::path path_;
};

}  // namespace

std::unique_ptr<Storage::Lock> lock_file(const std::filesystem::path& path, bool wait) {
  while (true) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    const bool refused = file >= 0 && ::flock(file, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // Whoever lets go of a lock deletes its file, and a lock on that file guards nothing.
    struct stat status {};
    const bool deleted = file >= 0 && ::fstat(file, &status) == 0 && status.st_nlink == 0;
    if (!refused && !deleted) return std::make_unique<FileLock>(file, path);
    ::close(file);
    if (refused) return nullptr;
  }
}

}  // namespace clew::platform
