#include "core/memory.hpp"

#include <malloc.h>
#ifdef __GLIBC__
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <memory>
#include <vector>

namespace clew {
namespace {

std::vector<std::string_view> read_once;

}  // namespace

void keep_heap_small() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

void mark_as_read_once(std::string_view bytes) { read_once.push_back(bytes); }

void drop_read_once_pages() {
#ifdef __GLIBC__
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  for (const std::string_view bytes : read_once) {
    void* start = const_cast<char*>(bytes.data());
    size_t size = bytes.size();
    if (std::align(page, page, start, size) != nullptr) madvise(start, size / page * page, MADV_DONTNEED);
  }
#endif
}

void trim_heap() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  drop_read_once_pages();
}

}  // namespace clew
