#include <cmath>

#include "games/delve/content_files.hpp"
#include "games/delve/rules/labyrinth.hpp"
#include "games/delve/rules/loot.hpp"
#include "games/delve/table.hpp"
#include "support/errors.hpp"

namespace clew::delve {
namespace {

constexpr std::string_view clean =
    R"(<items><item name="Épée" type="bodyarmor"><stat name="armor" value="5"/></item></items>)";

std::string item_error(const std::string& inside) {
  return test::error_of([&] { in_file("f", [&] { return read_items("<items>\n" + inside + "\n</items>"); }); });
}

std::string monster_error(const std::string& inside) {
  const std::string file = "<monsters><monster name='M'>\n" + inside + "</monster></monsters>";
  return test::error_of([&] { in_file("f", [&] { return read_monsters(file); }); });
}

TEST(Items, TheFileHoldsTheSkullHelmetAndTheSilverChainmail) {
  const Table table;
  const ItemKind& helmet = table.config.kind_of(table.item("Skull Helmet"));
  const ItemKind& mail = table.config.kind_of(table.item("Silver Chainmail"));
  EXPECT_EQ(helmet.type, ItemType::headgear);
  EXPECT_EQ(stats_at(helmet, Rarity::common), (Stats{0, 10, 0, 0, 0}));
  EXPECT_EQ(mail.type, ItemType::bodyarmor);
  EXPECT_EQ(stats_at(mail, Rarity::common), (Stats{0, 200, 5, 0, 0}));
}

TEST(Items, ThereAre60ItemsAnd12SpeciesAnd3BossesEachWithItsOwnLook) {
  const Config config = Table().config;
  EXPECT_GE(config.items.size(), 60U);
  EXPECT_GE(std::ranges::count(config.species, false, &Species::boss), 12);
  EXPECT_GE(std::ranges::count(config.species, true, &Species::boss), 3);
  for (const Species& species : config.species)
    EXPECT_EQ(std::ranges::count(config.species, species.look, &Species::look), 1);
}

TEST(Rarity, ARareSilverChainmailHasArmor300AndStrength7) {
  const Table table;
  const ItemKind& mail = table.config.kind_of(table.item("Silver Chainmail"));
  EXPECT_EQ(stats_at(mail, Rarity::uncommon), (Stats{0, 250, 6, 0, 0}));
  EXPECT_EQ(stats_at(mail, Rarity::rare), (Stats{0, 300, 7, 0, 0}));
  EXPECT_EQ(stats_at(mail, Rarity::epic), (Stats{0, 400, 10, 0, 0}));
  EXPECT_EQ(stats_at(mail, Rarity::legendary), (Stats{0, 600, 15, 0, 0}));
  EXPECT_EQ(scaled(-3, 150), -5);
}

TEST(Rarity, IsDrawnWhenAnItemIsMade) {
  const Table table;
  const Config& config = table.config;
  Random random;
  Each<Rarity> counts{};
  for (int32_t time = 0; time < 5000; ++time)
    ++counts[index_of(roll_item(config, table.state, Rarity::common, random).rarity)];
  for (size_t rarity = 0; rarity < counts.size(); ++rarity) {
    const double expected = 5.0 * config.tuning.loot.rarity_weights[rarity];
    EXPECT_NEAR(counts[rarity], expected, 4 * std::sqrt(expected));
  }
}

TEST(ItemFile, ReadsTheSameHoweverItIsSaved) {
  const std::string typed =
      "\r\n\r\n<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!-- mine -->\r\n<Items>\r\n"
      "<ITEM Type=' Body Armour ' name=' \xC9p\xE9\x65 '><stat name='ARMOR' value=' +5 '/></ITEM></Items>";
  std::string wide = "\xFF\xFE";
  for (const char letter : typed) wide += {letter, '\0'};
  for (const std::string& saved : {typed, wide, "\xEF\xBB\xBF" + std::string(clean)}) {
    EXPECT_EQ(read_items(saved), read_items(clean));
  }
}

TEST(ItemFile, AMistakeGetsItsLineAndWhatIsAllowed) {
  EXPECT_EQ(
      item_error("<item name='A' type='hat'/>"),
      "f:2: unknown type \"hat\"; allowed: headgear, bodyarmor, gloves, boots, weapon, twohanded, shield, amulet");
  EXPECT_EQ(item_error("<item name='A' type='boots'>\n<stat name='luck' value='1'/></item>"),
            "f:3: unknown stat \"luck\"; allowed: damage, armor, strength, agility, health");
  EXPECT_EQ(item_error("<item name='A' type='boots'><stat name='armor' value='10000'/></item>"),
            "f:2: armor is \"10000\"; allowed: a whole number from -999 to 9999");
  EXPECT_EQ(item_error("<item name='A' type='boots'/>\n<item name='a' type='gloves'/>"),
            "f:3: the name \"a\" is repeated from line 2; each is allowed once");
  EXPECT_EQ(item_error("<item name='A' type='boots' look='axe'/>"),
            "f:2: unknown boots look \"axe\"; allowed: shoes, boots, greaves");
  EXPECT_EQ(item_error("<item name='A' type='boots' tint='red'/>"),
            "f:2: tint is \"red\"; allowed: a colour such as #ffd080");
  EXPECT_EQ(item_error("<item name='A' type='boots' armor='3'/>"),
            "f:2: <item> has no attribute \"armor\"; allowed: name, type, labyrinth, look, tint");
  EXPECT_EQ(item_error("<item type='boots'/>"), "f:2: <item> needs name=\"...\"");
  EXPECT_EQ(item_error(""), "f:1: the list is empty: <items> needs at least one <item>");
}

TEST(ItemFile, AnEffectIsReadHoweverItIsTypedAndAMistakeInItGetsItsLine) {
  const auto with = [](const std::string& effects) { return "<item name='A' type='boots'>\n" + effects + "</item>"; };
  const Value items = read_items("<items>" + with("<EFFECT When=' Parry' gives='WARD' amount='+4'/>") + "</items>");
  EXPECT_TRUE(describe_items(items).ends_with("when parry, gives ward 4"));
  EXPECT_EQ(item_error(with("<effect when='dawn' gives='ward'/>")),
            "f:3: unknown moment \"dawn\"; allowed: opening, parry, hurt, hit, breaking");
  EXPECT_EQ(item_error(with("<effect when='hit' gives='luck'/>")),
            "f:3: unknown gift \"luck\"; allowed: health, focus, ward, damage, bleeding");
  EXPECT_EQ(item_error(with("<effect when='hit' gives='ward' amount='0'/>")),
            "f:3: amount is \"0\"; allowed: a whole number from 1 to 999");
  EXPECT_EQ(item_error(with("<effect when='hit' gives='ward'/>\n<effect when='hurt' gives='ward'/>")),
            "f:4: the element \"effect\" is repeated from line 3; each is allowed once");
}

TEST(ItemFile, CutAnywhereItIsRefused) {
  for (size_t length = 0; length < clean.size(); ++length) EXPECT_THROW(read_items(clean.substr(0, length)), Error);
}

TEST(MonsterFile, AMistakeGetsItsLineAndWhatIsAllowed) {
  EXPECT_EQ(monster_error("<part name='tail'/>"), "f:2: unknown part \"tail\"; allowed: head, torso, arms, legs");
  EXPECT_EQ(monster_error("<stat name='health' value='0'/>"),
            "f:2: health is \"0\"; allowed: a whole number from 1 to 9999");
  EXPECT_EQ(monster_error("<stance name='S' strikes='head'/>"), "f:2: <stance> needs guards=\"...\"");
}

TEST(MonsterFile, TheFieldsOfRelicsAreListedAndAMistakeInThemGetsItsLine) {
  const std::string listing = describe_monsters(
      read_monsters("<monsters><monster name='M' Region='Grotto'><part name='legs' health='20'/>"
                    "<stance name='S' strikes='head' guards='arms' LIMB='Legs' trick=' venom' odds='70' phase='2'/>"
                    "</monster></monsters>"));
  for (const char* words : {"labyrinth 2, region grotto", "health 20", "limb legs, odds 70, trick venom, phase 2"})
    EXPECT_NE(listing.find(words), std::string::npos) << listing;
  const auto stance_error = [](const std::string& more) {
    return monster_error("<stance name='S' strikes='head' guards='arms' " + more + "/>");
  };
  EXPECT_EQ(stance_error("trick='venom'"), "f:2: <stance> needs limb=\"...\"");
  EXPECT_EQ(stance_error("limb='arms' odds='20'"), "f:2: odds is \"20\"; allowed: a whole number from 25 to 100");
  EXPECT_EQ(stance_error("limb='arms' trick='sing'"),
            "f:2: unknown trick \"sing\"; allowed: none, venom, drain, daze, crush, quick, mend, rouse");
  EXPECT_EQ(
      test::error_of([] { read_monsters("<monsters><monster name='M' labyrinth='1' region='forge'/></monsters>"); }),
      "line 1: the region forge is in labyrinth 3, not 1");
}

TEST(MonsterFile, ALabyrinthWithNoneOfItsOwnBorrowsTheNearest) {
  Config config;
  config.species = decoded<std::vector<Species>>(
      read_monsters("<monsters><monster name='A' labyrinth='1'/><monster name='B' labyrinth='2'/></monsters>"));
  EXPECT_EQ(residents(config, 1, false), std::vector{0});
  EXPECT_EQ(residents(config, 3, false), std::vector{1});
  EXPECT_EQ(residents(config, 1, true), std::vector{0});
}

TEST(Content, FromAReplayIsRangeChecked) {
  sim::Setup setup = setup_of(1);
  setup.content.set("items", Value::list());
  EXPECT_THROW(Rules::configure(setup), Error);
  setup = setup_of(1);
  setup.content.set("monsters", Value::list({Value::map({{"name", "M"}, {"health", 0}})}));
  EXPECT_THROW(Rules::configure(setup), Error);
}

}  // namespace
}  // namespace clew::delve
