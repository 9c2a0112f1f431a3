// Keeps what has been freed from staying resident. These do nothing where the C library is not glibc.
#pragma once

namespace clew {

/// From now on, large blocks go back to the system as soon as they are freed.
void keep_heap_small();
/// Gives back the free pages in the middle of the heap. It takes about a millisecond.
void trim_heap();

}  // namespace clew
