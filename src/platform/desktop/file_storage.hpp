// Storage as files under one folder, written by a thread of its own so that no frame waits for the disk.
#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>

#include "platform/storage.hpp"

namespace clew::platform {

/// CLEW_HOME, or else the system's usual folder for a program's data.
std::filesystem::path home_folder();

class FileStorage final : public Storage {
 public:
  explicit FileStorage(std::filesystem::path folder);
  ~FileStorage() override;

  std::optional<std::string> read(const std::string& key) override;
  std::vector<std::string> list(const std::string& folder) override;
  void write(const std::string& key, std::string bytes, Done done) override;
  void update(const std::string& key, Change change, Done done) override;
  void remove(const std::string& key) override;
  void poll() override;
  void flush() override;
  std::string set_aside(const std::string& key) override;
  std::unique_ptr<Lock> lock(const std::string& key) override;
  std::string where(const std::string& key) const override { return (folder_ / key).make_preferred().string(); }

 private:
  struct Job {
    std::function<void()> work;
    Done done;
    std::optional<std::string> problem;
  };

  void enqueue(Job job);
  void wait_until_idle();
  void serve();
  std::unique_ptr<Lock> take_lock(const std::string& key, bool wait) const;

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::condition_variable changed_;
  /// The job being worked on stays at the front until it is done.
  std::deque<Job> waiting_;
  std::vector<Job> finished_;
  bool closing_ = false;
  std::thread writer_;
};

}  // namespace clew::platform
