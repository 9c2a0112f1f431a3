// Fuzzes the reader of saves, and the rules that then run on what it read.

#include "runs.hpp"

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) { return clew::test::sow_corpus(true); }

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { return clew::test::fuzz_run(data, size); }
