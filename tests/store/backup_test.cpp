#include "store/backup.hpp"

#include <gtest/gtest.h>

#include "platform/memory_storage.hpp"
#include "store/preferences.hpp"

namespace clew::store {
namespace {

TEST(Backup, ItCarriesRunsSavesDraftsAndSettingsAndWritesOverNothing) {
  platform::MemoryStorage from;
  const std::string binary("a\n\0b", 4);
  for (const char* key : {"runs/x/1.clew", "saves/x/2.clew", "drafts/maze/3.clew", "index", "damaged/settings"})
    from.write(key, binary, {});
  Files old_files(from);
  Preferences(old_files).set(Value::map({{"music", 5}}));

  platform::MemoryStorage to;
  to.write("saves/x/2.clew", "further on", {});
  Files files(to);
  const Restored restored = restore_backup(files, write_backup(from));
  EXPECT_EQ(restored.added, 2);
  EXPECT_EQ(restored.settings, Value::map({{"music", 5}}));
  EXPECT_EQ(to.read("runs/x/1.clew"), binary);
  EXPECT_EQ(to.read("drafts/maze/3.clew"), binary);
  EXPECT_EQ(to.read("saves/x/2.clew"), "further on");
  EXPECT_FALSE(to.read("index"));
  EXPECT_EQ(restore_backup(files, write_backup(from)).added, 0);
}

TEST(Backup, OneWithAnyBadEntryAddsNothing) {
  platform::MemoryStorage storage;
  Files files(storage);
  for (const char* bad : {"runs/../x.clew 1\nx", "/runs/x.clew 1\nx", "exports/x.clew 1\nx", "runs/x.clew 2\nx",
                          "runs/x.clew -1\n", "runs/x.clew", "settings 1\nx"}) {
    EXPECT_THROW(restore_backup(files, sim::seal(backup_format, std::string("runs/x/1.clew 1\nx") + bad)), Error)
        << bad;
  }
  EXPECT_TRUE(storage.list("runs").empty());
}

}  // namespace
}  // namespace clew::store
