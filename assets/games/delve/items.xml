<?xml version="1.0" encoding="UTF-8"?>
<!-- The items of Blind Corners. docs/makers/items-and-monsters.md explains the format. -->
<items>
  <item name="Skull Helmet" type="headgear" labyrinth="1" look="skull">
    <stat name="armor" value="10"/>
  </item>
  <item name="Leather Cap" type="headgear" labyrinth="1" look="cap">
    <stat name="armor" value="14"/>
  </item>
  <item name="Poacher's Hood" type="headgear" labyrinth="1" look="hood" tint="#b8d8a0">
    <stat name="armor" value="6"/>
    <stat name="agility" value="+2"/>
  </item>
  <item name="Dented Kettle Hat" type="headgear" labyrinth="1" look="kettle" tint="#e0c8b0">
    <stat name="armor" value="24"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Quilted Jack" type="bodyarmor" labyrinth="1" look="tunic">
    <stat name="armor" value="28"/>
  </item>
  <item name="Boiled Leather" type="bodyarmor" labyrinth="1" look="leather">
    <stat name="armor" value="42"/>
  </item>
  <item name="Pilgrim's Robe" type="bodyarmor" labyrinth="1" look="robe" tint="#e0c090">
    <stat name="armor" value="12"/>
    <stat name="health" value="+16"/>
  </item>
  <item name="Rusted Ringmail" type="bodyarmor" labyrinth="1" look="mail" tint="#e0a878">
    <stat name="armor" value="60"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Ratcatcher's Mitts" type="gloves" labyrinth="1" look="mitts">
    <stat name="armor" value="12"/>
  </item>
  <item name="Brawler's Wraps" type="gloves" labyrinth="1" look="mitts" tint="#e8b0a0">
    <stat name="armor" value="4"/>
    <stat name="strength" value="+2"/>
  </item>
  <item name="Felt Slippers" type="boots" labyrinth="1" look="shoes">
    <stat name="armor" value="4"/>
    <stat name="agility" value="+2"/>
  </item>
  <item name="Hobnail Boots" type="boots" labyrinth="1" look="boots">
    <stat name="armor" value="16"/>
  </item>
  <item name="Notched Sword" type="weapon" labyrinth="1" look="sword" tint="#e8d8c8">
    <stat name="damage" value="9"/>
  </item>
  <item name="Kitchen Knife" type="weapon" labyrinth="1" look="dagger" tint="#e8d8c8">
    <stat name="damage" value="9"/>
  </item>
  <item name="Woodsman's Hatchet" type="weapon" labyrinth="1" look="axe">
    <stat name="damage" value="12"/>
  </item>
  <item name="Cutpurse's Dirk" type="weapon" labyrinth="1" look="dagger">
    <stat name="damage" value="9"/>
    <stat name="agility" value="+2"/>
  </item>
  <item name="Iron Cudgel" type="weapon" labyrinth="1" look="mace" tint="#c8c0b8">
    <stat name="damage" value="14"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Cooper's Mallet" type="twohanded" labyrinth="1" look="maul" tint="#e8c090">
    <stat name="damage" value="27"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Hedge Bill" type="twohanded" labyrinth="1" look="halberd" tint="#e0c8b0">
    <stat name="damage" value="25"/>
  </item>
  <item name="Barrel Lid" type="shield" labyrinth="1" look="buckler" tint="#e8d0b0">
    <stat name="armor" value="4"/>
  </item>
  <item name="Watchman's Kite" type="shield" labyrinth="1" look="kite">
    <stat name="armor" value="16"/>
  </item>
  <item name="Wolf Tooth" type="amulet" labyrinth="1" look="fang">
    <stat name="strength" value="+2"/>
  </item>
  <item name="River Pebble" type="amulet" labyrinth="1" look="gem" tint="#a8c8c8">
    <stat name="health" value="+14"/>
  </item>
  <item name="Sexton's Hood" type="headgear" labyrinth="2" look="hood" tint="#b0a8c8">
    <stat name="armor" value="18"/>
    <stat name="agility" value="+3"/>
  </item>
  <item name="Sergeant's Kettle Hat" type="headgear" labyrinth="2" look="kettle">
    <stat name="armor" value="42"/>
  </item>
  <item name="Barrow Helm" type="headgear" labyrinth="2" look="horned" tint="#d8c890">
    <stat name="armor" value="30"/>
    <stat name="strength" value="+3"/>
  </item>
  <item name="Brigandine" type="bodyarmor" labyrinth="2" look="leather" tint="#e09890">
    <stat name="armor" value="90"/>
  </item>
  <item name="Crypt Warden's Mail" type="bodyarmor" labyrinth="2" look="mail" tint="#b0c8b8">
    <stat name="armor" value="115"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Abbot's Vestment" type="bodyarmor" labyrinth="2" look="robe" tint="#c8a0e0">
    <stat name="armor" value="45"/>
    <stat name="health" value="+32"/>
  </item>
  <item name="Gravedigger's Gloves" type="gloves" labyrinth="2" look="mitts" tint="#a8b0a0">
    <stat name="armor" value="20"/>
    <stat name="strength" value="+2"/>
  </item>
  <item name="Iron Gauntlets" type="gloves" labyrinth="2" look="gauntlets">
    <stat name="armor" value="36"/>
  </item>
  <item name="Eelskin Waders" type="boots" labyrinth="2" look="boots" tint="#98c0b8">
    <stat name="armor" value="22"/>
    <stat name="agility" value="+2"/>
  </item>
  <item name="Bronze Greaves" type="boots" labyrinth="2" look="greaves" tint="#f0c080">
    <stat name="armor" value="40"/>
  </item>
  <item name="Mourner's Shoes" type="boots" labyrinth="2" look="shoes" tint="#a8a0b8">
    <stat name="armor" value="8"/>
    <stat name="agility" value="+4"/>
  </item>
  <item name="Knight's Sword" type="weapon" labyrinth="2" look="sword">
    <stat name="damage" value="19"/>
  </item>
  <item name="Smuggler's Cutlass" type="weapon" labyrinth="2" look="sabre">
    <stat name="damage" value="16"/>
    <stat name="agility" value="+2"/>
  </item>
  <item name="Bearded Axe" type="weapon" labyrinth="2" look="axe" tint="#c0d0e0">
    <stat name="damage" value="22"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Bishop's Mace" type="weapon" labyrinth="2" look="mace" tint="#ffe0a0">
    <stat name="damage" value="17"/>
    <stat name="health" value="+10"/>
  </item>
  <item name="Spider Fang" type="weapon" labyrinth="2" look="dagger" tint="#b8e8a0">
    <stat name="damage" value="14"/>
    <stat name="agility" value="+4"/>
  </item>
  <item name="Headsman's Sword" type="twohanded" labyrinth="2" look="greatsword">
    <stat name="damage" value="44"/>
  </item>
  <item name="Tomb Guard's Halberd" type="twohanded" labyrinth="2" look="halberd">
    <stat name="damage" value="39"/>
    <stat name="armor" value="20"/>
  </item>
  <item name="Crabshell Targe" type="shield" labyrinth="2" look="buckler" tint="#ffa890">
    <stat name="armor" value="26"/>
  </item>
  <item name="Coffin Lid" type="shield" labyrinth="2" look="tower" tint="#c8a888">
    <stat name="armor" value="44"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Saint's Knuckle" type="amulet" labyrinth="2" look="fang" tint="#f0e0a0">
    <stat name="health" value="+28"/>
  </item>
  <item name="Drowned Pearl" type="amulet" labyrinth="2" look="gem" tint="#d0e8ff">
    <stat name="agility" value="+3"/>
    <stat name="health" value="+10"/>
  </item>
  <item name="Copper Sun" type="amulet" labyrinth="2" look="sun" tint="#ffb890">
    <stat name="strength" value="+4"/>
  </item>
  <item name="Great Helm" type="headgear" labyrinth="3" look="greathelm">
    <stat name="armor" value="75"/>
  </item>
  <item name="Bull-Horn Helm" type="headgear" labyrinth="3" look="horned">
    <stat name="armor" value="52"/>
    <stat name="strength" value="+5"/>
  </item>
  <item name="Crown of Minos" type="headgear" labyrinth="3" look="crown">
    <stat name="armor" value="24"/>
    <stat name="strength" value="+4"/>
    <stat name="health" value="+30"/>
  </item>
  <item name="Silver Chainmail" type="bodyarmor" labyrinth="3" look="mail">
    <stat name="armor" value="200"/>
    <stat name="strength" value="+5"/>
  </item>
  <item name="Furnace Plate" type="bodyarmor" labyrinth="3" look="plate" tint="#f0b090">
    <stat name="armor" value="250"/>
    <stat name="agility" value="-2"/>
  </item>
  <item name="Daedalus's Cuirass" type="bodyarmor" labyrinth="3" look="plate" tint="#ffe098">
    <stat name="armor" value="160"/>
    <stat name="agility" value="+3"/>
  </item>
  <item name="Salamander Robe" type="bodyarmor" labyrinth="3" look="robe" tint="#ff9878">
    <stat name="armor" value="90"/>
    <stat name="health" value="+55"/>
  </item>
  <item name="Smith's Gauntlets" type="gloves" labyrinth="3" look="gauntlets" tint="#d0a890">
    <stat name="armor" value="42"/>
    <stat name="strength" value="+4"/>
  </item>
  <item name="Gilded Gauntlets" type="gloves" labyrinth="3" look="gauntlets" tint="#ffe090">
    <stat name="armor" value="64"/>
  </item>
  <item name="Obsidian Greaves" type="boots" labyrinth="3" look="greaves" tint="#9890b0">
    <stat name="armor" value="70"/>
  </item>
  <item name="Sandals of Icarus" type="boots" labyrinth="3" look="shoes" tint="#fff0b0">
    <stat name="armor" value="20"/>
    <stat name="agility" value="+6"/>
  </item>
  <item name="Sword of Aegeus" type="weapon" labyrinth="3" look="sword" tint="#ffe8a0">
    <stat name="damage" value="31"/>
  </item>
  <item name="Ember Scimitar" type="weapon" labyrinth="3" look="sabre" tint="#ffb080">
    <stat name="damage" value="27"/>
    <stat name="agility" value="+3"/>
  </item>
  <item name="Labrys" type="weapon" labyrinth="3" look="axe" tint="#ffd080">
    <stat name="damage" value="35"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Morning Star" type="weapon" labyrinth="3" look="mace" tint="#d0d8ff">
    <stat name="damage" value="29"/>
    <stat name="strength" value="+3"/>
  </item>
  <item name="Obsidian Shard" type="weapon" labyrinth="3" look="dagger" tint="#a090c0">
    <stat name="damage" value="24"/>
    <stat name="agility" value="+5"/>
  </item>
  <item name="Talos's Hammer" type="twohanded" labyrinth="3" look="maul">
    <stat name="damage" value="76"/>
    <stat name="agility" value="-2"/>
  </item>
  <item name="Dawn Greatsword" type="twohanded" labyrinth="3" look="greatsword" tint="#ffe8b0">
    <stat name="damage" value="68"/>
  </item>
  <item name="Gorgon Shield" type="shield" labyrinth="3" look="kite" tint="#c0e8b0">
    <stat name="armor" value="48"/>
    <stat name="strength" value="+2"/>
  </item>
  <item name="Bronze Gate" type="shield" labyrinth="3" look="tower" tint="#ffd090">
    <stat name="armor" value="80"/>
    <stat name="agility" value="-1"/>
  </item>
  <item name="Ariadne's Knot" type="amulet" labyrinth="3" look="gem" tint="#ff9090">
    <stat name="health" value="+40"/>
    <stat name="agility" value="+2"/>
  </item>
  <item name="Heart of the Forge" type="amulet" labyrinth="3" look="sun">
    <stat name="strength" value="+7"/>
  </item>
</items>
