#include "server/workers.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <utility>

namespace clew::server {
namespace {

constexpr int niceness = 5;

}  // namespace

Workers::Workers(const std::string& records, int threads, std::function<void()> wake) : wake_(std::move(wake)) {
  for (int index = 0; index < std::max(threads, 1); ++index) records_.emplace_back(records);
  for (int index = 0; index < threads; ++index) threads_.emplace_back([this, index] { work(records_[index]); });
}

Workers::~Workers() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Workers::add(Job job, size_t most_waiting) {
  const std::scoped_lock lock(mutex_);
  if (waiting_.size() >= most_waiting) return false;
  waiting_.push_back(std::move(job));
  changed_.notify_one();
  return true;
}

void Workers::work(Records& records) {
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    if (stopping_) return;
    const Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    std::function<void()> then = job(records);
    lock.lock();
    done_.push_back(std::move(then));
    wake_();
  }
}

void Workers::finish() {
  std::unique_lock lock(mutex_);
  for (; threads_.empty() && !waiting_.empty(); waiting_.pop_front())
    done_.push_back(waiting_.front()(records_.front()));
  const std::vector<std::function<void()>> done = std::exchange(done_, {});
  lock.unlock();
  for (const std::function<void()>& then : done) then();
}

}  // namespace clew::server
