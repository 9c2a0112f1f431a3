// What the fuzzers of replays and saves share. They link the rules alone.
#pragma once

#include <filesystem>
#include <fstream>

#include "content/files.hpp"
#include "support/strangers.hpp"

#define CLEW_GAME(id)              \
  namespace clew::id {             \
  const sim::Rulebook& rulebook(); \
  }
#include "games.inc"
#undef CLEW_GAME

namespace clew::test {

inline const sim::Rulebook& rules_named(std::string_view name) {
#define CLEW_GAME(id) \
  if (name == #id) return id::rulebook();
#include "games.inc"
#undef CLEW_GAME
  throw Error("no such game");
}

/// Starts the folder CLEW_CORPUS with the opening of each golden replay, or with a save from its middle.
inline int sow_corpus(bool saves) {
  const char* corpus = std::getenv("CLEW_CORPUS");
  if (corpus == nullptr) return 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/replays")) {
    const sim::Replay golden = sim::read_replay(content::read_file(entry.path()));
    sim::Run run(rules_named(golden.setup.game), golden.setup);
    const int32_t length = std::min(golden.inputs.size() / 2, saves ? 6000 : 600);
    for (int32_t index = 0; index < length; ++index) run.step(golden.inputs[index]);
    std::ofstream(std::filesystem::path(corpus) / entry.path().stem()) << body_of(saves ? run.save() : run.replay());
  }
  return 0;
}

inline int fuzz_run(const uint8_t* data, size_t size) {
  survives({reinterpret_cast<const char*>(data), size}, rules_named);
  return 0;
}

}  // namespace clew::test
