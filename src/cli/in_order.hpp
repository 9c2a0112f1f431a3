// Spreads numbered jobs over all cores, and hands their results back in order.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace clew::cli {

/// Calls `work(0)` to `work(count - 1)` on any thread, and `take` with each result in turn, one call at a time.
template <class Work, class Take>
void work_in_order(int32_t count, Work&& work, Take&& take) {
  // Bounds the results that wait behind a slow job.
  constexpr int32_t furthest_ahead = 256;
  std::mutex mutex;
  std::condition_variable moved_on;
  std::map<int32_t, decltype(work(0))> waiting;
  int32_t started = 0;
  int32_t taken = 0;
  std::exception_ptr failure;

  const auto serve = [&] {
    std::unique_lock lock(mutex);
    try {
      while (true) {
        moved_on.wait(lock, [&] { return failure || started < taken + furthest_ahead; });
        if (failure || started == count) return;
        const int32_t index = started++;
        lock.unlock();
        auto result = work(index);
        lock.lock();
        waiting.emplace(index, std::move(result));
        while (auto next = waiting.extract(taken)) {
          take(next.mapped());
          ++taken;
        }
        moved_on.notify_all();
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      failure = std::current_exception();
      moved_on.notify_all();
    }
  };
  {
    std::vector<std::jthread> workers(std::clamp(static_cast<int32_t>(std::thread::hardware_concurrency()), 1, count) -
                                      1);
    for (std::jthread& worker : workers) worker = std::jthread(serve);
    serve();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace clew::cli
