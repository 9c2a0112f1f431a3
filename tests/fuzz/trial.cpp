// Fuzzes the reader of trials: any bytes give a clean refusal, or a trial that can be played and survives being saved.

#include <cstdint>
#include <cstdlib>

#include "catalog/trials.hpp"
#include "content/assets.hpp"

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  clew::content::mount_linked_packs();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace clew::catalog;
  TrialFile file;
  try {
    file = read_trial({reinterpret_cast<const char*>(data), size});
  } catch (const clew::Error&) {
    return 0;
  }
  if (read_trial(write_trial(file)) != file) std::abort();
  file.proof = file.proof.part(0, std::min(file.proof.size(), clew::seconds(5)));
  makers_run(file);
  return 0;
}
