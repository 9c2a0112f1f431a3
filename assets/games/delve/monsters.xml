<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of Blind Corners. docs/makers/items-and-monsters.md explains the format. -->
<monsters>
  <monster name="Plague Rat" look="rat" knack="pounce" labyrinth="1"
           lore="Quick, and fond of ankles. Lame it and it cannot dodge.">
    <stat name="health" value="42"/>
    <stat name="strength" value="7"/>
    <stat name="agility" value="9"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="15"/>
    <stat name="experience" value="9"/>
    <part name="head" armor="0" attack="10" parry="40"/>
    <part name="torso" armor="0" attack="20" parry="25"/>
    <part name="arms" armor="0" attack="25" parry="20"/>
    <part name="legs" armor="0" attack="45" parry="15"/>
    <stance name="Slinks low, eyeing your ankles" strikes="legs" guards="head" force="100"/>
    <stance name="Bares its teeth at your hand" strikes="arms" guards="torso" force="80"/>
    <stance name="Rears up to leap at your face" strikes="head" guards="legs" force="160"/>
  </monster>
  <monster name="Goblin Cutpurse" look="goblin" knack="riposte" labyrinth="1"
           lore="It goes for the belt, and ducks behind a stolen pot lid.">
    <stat name="health" value="44"/>
    <stat name="strength" value="9"/>
    <stat name="agility" value="6"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="45"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="30" attack="15" parry="30"/>
    <part name="torso" armor="0" attack="40" parry="40"/>
    <part name="arms" armor="0" attack="30" parry="15"/>
    <part name="legs" armor="0" attack="15" parry="15"/>
    <stance name="Levels its knife at your belt" strikes="torso" guards="head" force="100"/>
    <stance name="Sidles round to your wrist" strikes="arms" guards="torso" force="80"/>
    <stance name="Hops up, knife overhead" strikes="head" guards="torso" force="160"/>
  </monster>
  <monster name="Sporecap" look="myconid" knack="mending" labyrinth="1"
           lore="The cap turns any blade. The stalk is soft as cheese.">
    <stat name="health" value="52"/>
    <stat name="strength" value="10"/>
    <stat name="agility" value="2"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="10"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="120" attack="40" parry="10"/>
    <part name="torso" armor="0" attack="15" parry="40"/>
    <part name="arms" armor="0" attack="15" parry="30"/>
    <part name="legs" armor="0" attack="30" parry="20"/>
    <stance name="Heaves its club above its cap" strikes="head" guards="legs" force="160"/>
    <stance name="Creeps its roots at your feet" strikes="legs" guards="torso" force="80"/>
    <stance name="Puffs spores at your chest" strikes="torso" guards="arms" force="100"/>
  </monster>
  <monster name="Cistern Toad" look="toad" knack="fury" labyrinth="1"
           lore="It waits a long while, then does everything at once.">
    <stat name="health" value="56"/>
    <stat name="strength" value="8"/>
    <stat name="agility" value="3"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="60"/>
    <stat name="experience" value="11"/>
    <part name="head" armor="0" attack="20" parry="35"/>
    <part name="torso" armor="0" attack="25" parry="15"/>
    <part name="arms" armor="20" attack="40" parry="20"/>
    <part name="legs" armor="40" attack="15" parry="30"/>
    <stance name="Curls its tongue at your arm" strikes="arms" guards="head" force="90"/>
    <stance name="Swells to ram your chest" strikes="torso" guards="legs" force="170"/>
    <stance name="Squats to kick your shins" strikes="legs" guards="torso" force="90"/>
  </monster>
  <monster name="Gristle the Cook" look="ogre" knack="mending" labyrinth="1" boss="yes"
           lore="He tastes as he goes. Only a blow to the belly puts him off his food.">
    <stat name="health" value="115"/>
    <stat name="strength" value="17"/>
    <stat name="agility" value="3"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="30"/>
    <stat name="experience" value="36"/>
    <part name="head" armor="0" attack="35" parry="35"/>
    <part name="torso" armor="50" attack="25" parry="30"/>
    <part name="arms" armor="0" attack="20" parry="15"/>
    <part name="legs" armor="10" attack="20" parry="20"/>
    <stance name="Hoists the cleaver over your head" strikes="head" guards="torso" force="180"/>
    <stance name="Measures your ribs for the pot" strikes="torso" guards="head" force="100"/>
    <stance name="Swings wide for a wing" strikes="arms" guards="legs" force="90"/>
    <stance name="Stoops for a drumstick" strikes="legs" guards="head" force="110"/>
  </monster>
  <monster name="Bone Legionary" look="skeleton" knack="riposte" labyrinth="2"
           lore="Still keeps its drill: never the same cut twice.">
    <stat name="health" value="92"/>
    <stat name="strength" value="21"/>
    <stat name="agility" value="7"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="80"/>
    <stat name="experience" value="22"/>
    <part name="head" armor="50" attack="30" parry="25"/>
    <part name="torso" armor="30" attack="35" parry="45"/>
    <part name="arms" armor="0" attack="15" parry="20"/>
    <part name="legs" armor="0" attack="20" parry="10"/>
    <stance name="Lifts its sword to split your skull" strikes="head" guards="torso" force="150"/>
    <stance name="Draws back to run you through" strikes="torso" guards="head" force="110"/>
    <stance name="Kneels to cut at your knees" strikes="legs" guards="arms" force="80"/>
  </monster>
  <monster name="Widow Weaver" look="spider" knack="pounce" labyrinth="2"
           lore="Eight legs, and she needs every one of them to dodge.">
    <stat name="health" value="84"/>
    <stat name="strength" value="14"/>
    <stat name="agility" value="13"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="30"/>
    <stat name="experience" value="22"/>
    <part name="head" armor="0" attack="25" parry="30"/>
    <part name="torso" armor="40" attack="10" parry="15"/>
    <part name="arms" armor="0" attack="35" parry="15"/>
    <part name="legs" armor="0" attack="30" parry="40"/>
    <stance name="Spins a loop for your wrists" strikes="arms" guards="legs" force="80"/>
    <stance name="Rears, fangs above your face" strikes="head" guards="torso" force="160"/>
    <stance name="Scuttles at your feet" strikes="legs" guards="head" force="100"/>
  </monster>
  <monster name="Drowned Wraith" look="wraith" knack="leech" labyrinth="2"
           lore="Blades pass through its rags. The skull is solid enough.">
    <stat name="health" value="80"/>
    <stat name="strength" value="22"/>
    <stat name="agility" value="10"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="20"/>
    <stat name="experience" value="24"/>
    <part name="head" armor="0" attack="20" parry="55"/>
    <part name="torso" armor="70" attack="45" parry="15"/>
    <part name="arms" armor="20" attack="20" parry="20"/>
    <part name="legs" armor="70" attack="15" parry="10"/>
    <stance name="Reaches for your heart" strikes="torso" guards="head" force="140"/>
    <stance name="Swings its scythe at your arm" strikes="arms" guards="head" force="90"/>
    <stance name="Rises, wailing, over your head" strikes="head" guards="arms" force="110"/>
  </monster>
  <monster name="Tomb Crab" look="crab" knack="shell" labyrinth="2"
           lore="It lives in a stolen reliquary. Go for the joints.">
    <stat name="health" value="84"/>
    <stat name="strength" value="21"/>
    <stat name="agility" value="4"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="10"/>
    <stat name="experience" value="24"/>
    <part name="head" armor="30" attack="10" parry="40"/>
    <part name="torso" armor="130" attack="20" parry="10"/>
    <part name="arms" armor="10" attack="35" parry="30"/>
    <part name="legs" armor="0" attack="35" parry="20"/>
    <stance name="Opens a claw beside your arm" strikes="arms" guards="head" force="110"/>
    <stance name="Drags a claw towards your shins" strikes="legs" guards="arms" force="90"/>
    <stance name="Hefts its great claw overhead" strikes="head" guards="legs" force="170"/>
  </monster>
  <monster name="The Pale Abbess" look="lich" knack="leech" labyrinth="2" boss="yes"
           lore="Her blessings fall on the head. Her arms are bare bone.">
    <stat name="health" value="240"/>
    <stat name="strength" value="26"/>
    <stat name="agility" value="11"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="80"/>
    <part name="head" armor="30" attack="35" parry="35"/>
    <part name="torso" armor="30" attack="30" parry="25"/>
    <part name="arms" armor="0" attack="20" parry="25"/>
    <part name="legs" armor="40" attack="15" parry="15"/>
    <stance name="Raises her crozier above your brow" strikes="head" guards="legs" force="170"/>
    <stance name="Points at your heart" strikes="torso" guards="head" force="120"/>
    <stance name="Swings her censer at your arm" strikes="arms" guards="torso" force="80"/>
    <stance name="Calls hands up round your feet" strikes="legs" guards="arms" force="90"/>
  </monster>
  <monster name="Cinder Imp" look="imp" knack="fury" labyrinth="3"
           lore="All fidget and spite. It cannot keep to one trick.">
    <stat name="health" value="150"/>
    <stat name="strength" value="35"/>
    <stat name="agility" value="19"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="70"/>
    <stat name="experience" value="42"/>
    <part name="head" armor="0" attack="30" parry="30"/>
    <part name="torso" armor="0" attack="25" parry="20"/>
    <part name="arms" armor="0" attack="25" parry="15"/>
    <part name="legs" armor="0" attack="20" parry="35"/>
    <stance name="Flits up to dive at your eyes" strikes="head" guards="legs" force="130"/>
    <stance name="Aims its fork at your belly" strikes="torso" guards="head" force="110"/>
    <stance name="Skims the floor at your heels" strikes="legs" guards="arms" force="80"/>
  </monster>
  <monster name="Bronze Sentinel" look="golem" knack="shell" labyrinth="3"
           lore="Built to repeat itself. The maker skimped on the ankles.">
    <stat name="health" value="160"/>
    <stat name="strength" value="46"/>
    <stat name="agility" value="5"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="0"/>
    <stat name="experience" value="48"/>
    <part name="head" armor="70" attack="40" parry="20"/>
    <part name="torso" armor="130" attack="35" parry="25"/>
    <part name="arms" armor="40" attack="10" parry="20"/>
    <part name="legs" armor="0" attack="15" parry="35"/>
    <stance name="Winds its hammer up over your head" strikes="head" guards="legs" force="180"/>
    <stance name="Draws a piston back at your chest" strikes="torso" guards="arms" force="100"/>
    <stance name="Tilts to stamp on your foot" strikes="legs" guards="head" force="80"/>
  </monster>
  <monster name="Ash Naga" look="serpent" knack="mending" labyrinth="3"
           lore="Two blades and a tail, and the tail is the one to watch.">
    <stat name="health" value="170"/>
    <stat name="strength" value="44"/>
    <stat name="agility" value="14"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="40"/>
    <stat name="experience" value="46"/>
    <part name="head" armor="20" attack="15" parry="30"/>
    <part name="torso" armor="0" attack="20" parry="40"/>
    <part name="arms" armor="20" attack="30" parry="20"/>
    <part name="legs" armor="70" attack="35" parry="10"/>
    <stance name="Coils her tail towards your legs" strikes="legs" guards="torso" force="150"/>
    <stance name="Fans her blades at your arms" strikes="arms" guards="head" force="90"/>
    <stance name="Sways back to lunge at your chest" strikes="torso" guards="arms" force="110"/>
  </monster>
  <monster name="Soot Harpy" look="harpy" knack="pounce" labyrinth="3"
           lore="She comes from above. Her wings make a poor shield.">
    <stat name="health" value="160"/>
    <stat name="strength" value="31"/>
    <stat name="agility" value="16"/>
    <stat name="block" value="50"/>
    <stat name="restless" value="25"/>
    <stat name="experience" value="44"/>
    <part name="head" armor="0" attack="45" parry="25"/>
    <part name="torso" armor="20" attack="15" parry="30"/>
    <part name="arms" armor="50" attack="30" parry="35"/>
    <part name="legs" armor="0" attack="10" parry="10"/>
    <stance name="Climbs to stoop on your head" strikes="head" guards="arms" force="150"/>
    <stance name="Spreads her wings to buffet your arms" strikes="arms" guards="head" force="80"/>
    <stance name="Levels her talons at your chest" strikes="torso" guards="legs" force="110"/>
  </monster>
  <monster name="The Minotaur" look="minotaur" knack="fury" labyrinth="3" boss="yes"
           lore="The thread ends here. When the axe goes up, parry high. Ring his skull to cool him.">
    <stat name="health" value="400"/>
    <stat name="strength" value="39"/>
    <stat name="agility" value="12"/>
    <stat name="block" value="100"/>
    <stat name="restless" value="35"/>
    <stat name="experience" value="150"/>
    <part name="head" armor="60" attack="30" parry="25"/>
    <part name="torso" armor="20" attack="35" parry="35"/>
    <part name="arms" armor="20" attack="15" parry="25"/>
    <part name="legs" armor="30" attack="20" parry="15"/>
    <stance name="Heaves the axe high above your head" strikes="head" guards="legs" force="180"/>
    <stance name="Lowers his horns at your chest" strikes="torso" guards="head" force="140"/>
    <stance name="Swings the axe wide at your arm" strikes="arms" guards="torso" force="90"/>
    <stance name="Drags the axe low at your legs" strikes="legs" guards="arms" force="90"/>
  </monster>
</monsters>
