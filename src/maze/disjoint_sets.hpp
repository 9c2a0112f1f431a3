// Keeps track of which numbered things have been joined.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace clew::maze {

class DisjointSets {
 public:
  explicit DisjointSets(int32_t count) : links_(count, -1) {}

  /// The same member for everything in one set.
  int32_t find(int32_t member) {
    while (links_[member] >= 0) {
      const int32_t parent = links_[member];
      if (links_[parent] >= 0) links_[member] = links_[parent];
      member = links_[member];
    }
    return member;
  }

  /// False if they were in one set already.
  bool join(int32_t a, int32_t b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    if (links_[a] > links_[b]) std::swap(a, b);
    links_[a] += links_[b];
    links_[b] = a;
    return true;
  }

 private:
  /// A member's parent, or for a set's root its size, negated.
  std::vector<int32_t> links_;
};

}  // namespace clew::maze
