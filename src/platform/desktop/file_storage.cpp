#include "platform/desktop/file_storage.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "content/files.hpp"
#include "core/error.hpp"
#include "platform/desktop/system.hpp"
#include "platform/desktop/write_file.hpp"

namespace clew::platform {
namespace {

namespace fs = std::filesystem;

constexpr size_t largest_entry = 64 * content::megabyte;

bool is_absence(std::error_code problem) { return !problem || problem == std::errc::no_such_file_or_directory; }

std::optional<std::string> read_if_there(const fs::path& path) {
  std::error_code problem;
  if (!fs::exists(path, problem) && is_absence(problem)) return std::nullopt;
  return content::read_file(path.string(), largest_entry);
}

void write_with_folders(const fs::path& path, const std::string& bytes) {
  std::error_code problem;
  fs::create_directories(path.parent_path(), problem);
  if (problem) throw Error("cannot make the folder: " + problem.message(), 0, path.parent_path().string());
  write_file(path.string(), bytes);
}

/// What a killed process was writing is of no use, once it is too old to be another window's.
void remove_if_abandoned(const fs::directory_entry& entry) {
  std::error_code ignored;
  const auto written = entry.last_write_time(ignored);
  if (!ignored && written < fs::file_time_type::clock::now() - std::chrono::hours(1)) fs::remove(entry.path(), ignored);
}

}  // namespace

fs::path home_folder() {
  const char* chosen = std::getenv("CLEW_HOME");
  return chosen != nullptr && *chosen != '\0' ? fs::path(chosen) : usual_home_folder();
}

FileStorage::FileStorage(fs::path folder) : folder_(std::move(folder)), writer_([this] { serve(); }) {}

FileStorage::~FileStorage() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  writer_.join();
}

void FileStorage::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    Job& job = waiting_.front();
    lock.unlock();
    try {
      job.work();
    } catch (const std::exception& error) {
      job.problem = error.what();
    }
    lock.lock();
    finished_.push_back(std::move(job));
    waiting_.pop_front();
    changed_.notify_all();
  }
}

void FileStorage::enqueue(Job job) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(job));
  changed_.notify_all();
}

void FileStorage::wait_until_idle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return waiting_.empty(); });
}

void FileStorage::poll() {
  std::vector<Job> finished;
  {
    const std::lock_guard lock(mutex_);
    finished.swap(finished_);
  }
  for (const Job& job : finished) {
    if (job.done) job.done(job.problem);
  }
}

// A report may start another change, so this goes round until there is none.
void FileStorage::flush() {
  for (bool more = true; more;) {
    wait_until_idle();
    poll();
    const std::lock_guard lock(mutex_);
    more = !waiting_.empty() || !finished_.empty();
  }
}

std::optional<std::string> FileStorage::read(const std::string& key) {
  wait_until_idle();
  return read_if_there(folder_ / key);
}

std::vector<std::string> FileStorage::list(const std::string& folder) {
  wait_until_idle();
  std::vector<std::string> keys;
  const fs::path top = folder_ / folder;
  std::error_code problem;
  for (fs::recursive_directory_iterator entry(top, problem), end; !problem && entry != end; entry.increment(problem)) {
    const std::string path = entry->path().generic_string();
    std::error_code ignored;
    if (path.ends_with(unfinished_ending)) {
      remove_if_abandoned(*entry);
    } else if (entry->is_regular_file(ignored)) {
      keys.push_back(folder + path.substr(top.generic_string().size()));
    }
  }
  if (!is_absence(problem)) throw Error("cannot read the folder: " + problem.message(), 0, top.string());
  std::ranges::sort(keys);
  return keys;
}

void FileStorage::write(const std::string& key, std::string bytes, Done done) {
  enqueue({[path = folder_ / key, bytes = std::move(bytes)] { write_with_folders(path, bytes); }, std::move(done)});
}

void FileStorage::update(const std::string& key, Change change, Done done) {
  enqueue({[this, key, change = std::move(change)] {
             const std::unique_ptr<Lock> lock = take_lock(key, true);
             write_with_folders(folder_ / key, change(read_if_there(folder_ / key)));
           },
           std::move(done)});
}

void FileStorage::remove(const std::string& key) {
  enqueue({[path = folder_ / key] { fs::remove(path); }});
}

std::string FileStorage::set_aside(const std::string& key) {
  wait_until_idle();
  std::error_code problem;
  std::string aside = key_aside(key, [&](const std::string& other) { return fs::exists(folder_ / other, problem); });
  fs::create_directories((folder_ / aside).parent_path(), problem);
  if (!problem) fs::rename(folder_ / key, folder_ / aside, problem);
  if (problem) throw Error("cannot set it aside: " + problem.message(), 0, where(key));
  return aside;
}

std::unique_ptr<Storage::Lock> FileStorage::lock(const std::string& key) { return take_lock(key, false); }

std::unique_ptr<Storage::Lock> FileStorage::take_lock(const std::string& key, bool wait) const {
  const fs::path path = folder_ / "locks" / key;
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  return lock_file(path, wait);
}

}  // namespace clew::platform
