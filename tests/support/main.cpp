#include <gtest/gtest.h>

#include "content/assets.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  clew::content::mount_linked_packs();
  return RUN_ALL_TESTS();
}
