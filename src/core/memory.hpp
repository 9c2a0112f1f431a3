// Keeps what has been freed from staying resident. These do nothing where the C library is not glibc.
#pragma once

#include <string_view>

namespace clew {

/// From now on, large blocks go back to the system as soon as they are freed.
void keep_heap_small();
/// `bytes` are a read-only part of the program's own file, most of which is read once.
void mark_as_read_once(std::string_view bytes);
/// The system brings them back if they are needed.
void drop_read_once_pages();
/// Drops those, and gives back the free pages in the middle of the heap. It takes about a millisecond.
void trim_heap();

}  // namespace clew
