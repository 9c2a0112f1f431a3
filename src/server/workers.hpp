// Threads that do what is too slow for the network's thread, each with the records open.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/records.hpp"

namespace clew::server {

class Workers {
 public:
  /// It gives what the network's thread is to do afterwards, and does not throw.
  using Job = std::function<std::function<void()>(Records&)>;

  /// They give way to other threads. With none, `finish` does the jobs itself. `wake` is called as each is done.
  Workers(const std::string& records, int threads, std::function<void()> wake);
  Workers(const Workers&) = delete;
  /// Drops the jobs that have not begun.
  ~Workers();

  /// False where too many are waiting.
  bool add(Job job, size_t most_waiting);
  /// On the network's thread.
  void finish();

 private:
  void work(Records& records);

  std::function<void()> wake_;
  std::deque<Records> records_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> waiting_;
  std::vector<std::function<void()>> done_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace clew::server
