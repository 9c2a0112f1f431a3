<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of Relics. docs/makers/items-and-monsters.md explains the format. -->
<monsters>
  <monster name="Plague Rat" look="rat" region="cellars"
           lore="Its bite festers, and it is quicker than you. Lame it, or break its jaw.">
    <stat name="health" value="56"/>
    <stat name="strength" value="10"/>
    <stat name="agility" value="8"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="9"/>
    <part name="head" armor="35" attack="15" health="43"/>
    <part name="torso" armor="0" attack="15" health="50"/>
    <part name="arms" armor="0" attack="25" health="30"/>
    <part name="legs" armor="0" attack="45" health="25"/>
    <stance name="Bares its teeth at your hand" strikes="arms" guards="torso" force="110" limb="head" odds="55" trick="venom"/>
    <stance name="Rears up to leap at your face" strikes="head" guards="head" force="260" limb="legs" odds="50" trick="quick"/>
    <stance name="Scrabbles at your ankles" strikes="legs" guards="torso" force="60" limb="arms" odds="60"/>
    <stance name="Lashes its tail at your ribs" strikes="torso" guards="legs" force="50" limb="torso" odds="45"/>
  </monster>
  <monster name="Goblin Cutpurse" look="goblin" region="cellars"
           lore="The knife is all that it has. It hides that arm behind a stolen pot lid.">
    <stat name="health" value="60"/>
    <stat name="strength" value="11"/>
    <stat name="agility" value="5"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="55" attack="20" health="53"/>
    <part name="torso" armor="0" attack="40" health="50"/>
    <part name="arms" armor="10" attack="30" health="35"/>
    <part name="legs" armor="0" attack="10" health="30"/>
    <stance name="Levels its knife at your belt" strikes="torso" guards="arms" force="270" limb="arms" odds="50"/>
    <stance name="Sidles round to your wrist" strikes="arms" guards="head" force="110" limb="arms" odds="45"/>
    <stance name="Kicks at your shins" strikes="legs" guards="torso" force="60" limb="legs" odds="60" trick="quick"/>
    <stance name="Spits in your eye" strikes="head" guards="arms" force="50" limb="head" odds="55" trick="daze"/>
  </monster>
  <monster name="Sporecap" look="myconid" region="cellars"
           lore="The cap numbs, the stalk regrows, and the club is simply heavy.">
    <stat name="health" value="70"/>
    <stat name="strength" value="11"/>
    <stat name="agility" value="2"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="105" attack="40" health="38"/>
    <part name="torso" armor="0" attack="15" health="35"/>
    <part name="arms" armor="0" attack="15" health="35"/>
    <part name="legs" armor="0" attack="30" health="45"/>
    <stance name="Heaves its club above its cap" strikes="head" guards="legs" force="270" limb="arms" odds="65" trick="crush"/>
    <stance name="Swells with new growth" strikes="torso" guards="arms" force="50" limb="torso" odds="50" trick="mend"/>
    <stance name="Shakes spores over your head" strikes="head" guards="torso" force="70" limb="head" odds="45" trick="daze"/>
    <stance name="Creeps its roots at your feet" strikes="legs" guards="torso" force="60" limb="legs" odds="55"/>
  </monster>
  <monster name="Cistern Toad" look="toad" region="cellars"
           lore="Each croak makes it bolder. Burst its throat before it rams you.">
    <stat name="health" value="74"/>
    <stat name="strength" value="10"/>
    <stat name="agility" value="3"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="11"/>
    <part name="head" armor="15" attack="20" health="48"/>
    <part name="torso" armor="0" attack="25" health="35"/>
    <part name="arms" armor="20" attack="40" health="30"/>
    <part name="legs" armor="40" attack="15" health="40"/>
    <stance name="Croaks, and flicks its tongue" strikes="arms" guards="head" force="50" limb="head" odds="55" trick="rouse"/>
    <stance name="Swells to ram your chest" strikes="torso" guards="legs" force="290" limb="torso" odds="55"/>
    <stance name="Squats to kick your shins" strikes="legs" guards="torso" force="80" limb="legs" odds="50"/>
    <stance name="Slaps at your ears" strikes="head" guards="torso" force="60" limb="arms" odds="45"/>
  </monster>
  <monster name="Gristle the Cook" look="ogre" region="cellars" boss="yes"
           lore="He tastes as he goes. Once he is hurt he stops cooking and starts chopping.">
    <stat name="health" value="190"/>
    <stat name="strength" value="16"/>
    <stat name="agility" value="3"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="40"/>
    <part name="head" armor="35" attack="35" health="27"/>
    <part name="torso" armor="30" attack="25" health="22"/>
    <part name="arms" armor="0" attack="20" health="20"/>
    <part name="legs" armor="10" attack="20" health="20"/>
    <stance name="Hoists the cleaver over your head" strikes="head" guards="torso" force="260" limb="arms" odds="60" phase="1"/>
    <stance name="Tastes the stew, and flings the rest" strikes="torso" guards="head" force="60" limb="torso" odds="55" trick="mend" phase="1"/>
    <stance name="Stamps for a drumstick" strikes="legs" guards="head" force="80" limb="legs" odds="55"/>
    <stance name="Bellows an order" strikes="arms" guards="legs" force="70" limb="head" odds="50" trick="daze"/>
    <stance name="Chops, and chops, and chops" strikes="torso" guards="legs" force="210" limb="arms" odds="45" trick="crush" phase="2"/>
    <stance name="Throws his whole belly at you" strikes="torso" guards="arms" force="290" limb="torso" odds="60" phase="2"/>
  </monster>
  <monster name="Bramble Boar" look="boar" region="roots"
           lore="It needs a run-up. Take its legs, and the tusks hardly matter.">
    <stat name="health" value="72"/>
    <stat name="strength" value="11"/>
    <stat name="agility" value="4"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="11"/>
    <part name="head" armor="65" attack="10" health="53"/>
    <part name="torso" armor="10" attack="30" health="45"/>
    <part name="arms" armor="0" attack="15" health="30"/>
    <part name="legs" armor="0" attack="45" health="35"/>
    <stance name="Paws the ground to charge" strikes="torso" guards="head" force="290" limb="legs" odds="65" trick="crush"/>
    <stance name="Hooks its tusks at your knees" strikes="legs" guards="legs" force="110" limb="head" odds="50"/>
    <stance name="Bristles all over" strikes="arms" guards="legs" force="50" limb="torso" odds="45" trick="rouse"/>
    <stance name="Rakes with a trotter" strikes="legs" guards="torso" force="50" limb="arms" odds="55"/>
  </monster>
  <monster name="Thorn Mantis" look="mantis" region="roots"
           lore="Its blades are quick and its neck is thin.">
    <stat name="health" value="54"/>
    <stat name="strength" value="12"/>
    <stat name="agility" value="7"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="15" attack="35" health="33"/>
    <part name="torso" armor="20" attack="15" health="45"/>
    <part name="arms" armor="20" attack="40" health="40"/>
    <part name="legs" armor="0" attack="10" health="30"/>
    <stance name="Folds its blades as if to pray" strikes="head" guards="head" force="250" limb="arms" odds="45" trick="quick"/>
    <stance name="Tilts its head at your wrist" strikes="arms" guards="arms" force="100" limb="head" odds="55" trick="drain"/>
    <stance name="Flares its wings" strikes="torso" guards="arms" force="50" limb="torso" odds="60"/>
    <stance name="Picks at your feet" strikes="legs" guards="torso" force="60" limb="legs" odds="50"/>
  </monster>
  <monster name="Old Scarecrow" look="scarecrow" region="roots"
           lore="It stuffs itself afresh, and its grin empties the mind.">
    <stat name="health" value="68"/>
    <stat name="strength" value="11"/>
    <stat name="agility" value="3"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="15" attack="25" health="43"/>
    <part name="torso" armor="0" attack="35" health="30"/>
    <part name="arms" armor="10" attack="25" health="35"/>
    <part name="legs" armor="30" attack="15" health="45"/>
    <stance name="Draws back its sickle" strikes="torso" guards="head" force="260" limb="arms" odds="50"/>
    <stance name="Grins, and the candle in it flares" strikes="head" guards="arms" force="80" limb="head" odds="55" trick="daze"/>
    <stance name="Crams the straw back in" strikes="arms" guards="legs" force="50" limb="torso" odds="45" trick="mend"/>
    <stance name="Hops on its pole" strikes="legs" guards="torso" force="70" limb="legs" odds="60"/>
  </monster>
  <monster name="Hive Hornet" look="hornet" region="roots"
           lore="The sting is at the bottom, and it does not wear off.">
    <stat name="health" value="52"/>
    <stat name="strength" value="10"/>
    <stat name="agility" value="9"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="10"/>
    <part name="head" armor="25" attack="30" health="48"/>
    <part name="torso" armor="0" attack="35" health="35"/>
    <part name="arms" armor="0" attack="25" health="30"/>
    <part name="legs" armor="20" attack="10" health="30"/>
    <stance name="Curls its sting under" strikes="torso" guards="head" force="210" limb="legs" odds="55" trick="venom"/>
    <stance name="Drones louder and louder" strikes="head" guards="legs" force="50" limb="torso" odds="50" trick="rouse"/>
    <stance name="Couches a thorn like a lance" strikes="arms" guards="torso" force="100" limb="arms" odds="45"/>
    <stance name="Darts in to nip" strikes="arms" guards="legs" force="60" limb="head" odds="60" trick="quick"/>
  </monster>
  <monster name="The Antlered King" look="stag" region="roots" boss="yes"
           lore="In leaf he heals. When the leaves fall he lowers his head.">
    <stat name="health" value="180"/>
    <stat name="strength" value="16"/>
    <stat name="agility" value="6"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="40"/>
    <part name="head" armor="45" attack="25" health="27"/>
    <part name="torso" armor="10" attack="35" health="24"/>
    <part name="arms" armor="10" attack="15" health="20"/>
    <part name="legs" armor="0" attack="25" health="18"/>
    <stance name="Puts out new leaves" strikes="arms" guards="head" force="60" limb="torso" odds="55" trick="mend" phase="1"/>
    <stance name="Raises his blackthorn staff" strikes="head" guards="legs" force="230" limb="arms" odds="50" phase="1"/>
    <stance name="Strikes out with a hoof" strikes="legs" guards="torso" force="100" limb="legs" odds="55"/>
    <stance name="Bells to the wood" strikes="torso" guards="arms" force="60" limb="head" odds="60" trick="rouse" phase="1"/>
    <stance name="Lowers his antlers" strikes="torso" guards="legs" force="300" limb="head" odds="60" trick="crush" phase="2"/>
    <stance name="Sows thorns at your feet" strikes="legs" guards="head" force="100" limb="arms" odds="50" trick="venom" phase="2"/>
  </monster>
  <monster name="Bone Legionary" look="skeleton" region="crypt"
           lore="It still keeps its drill: sword, shield, and a boot when you least expect it.">
    <stat name="health" value="130"/>
    <stat name="strength" value="25"/>
    <stat name="agility" value="7"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="22"/>
    <part name="head" armor="75" attack="30" health="43"/>
    <part name="torso" armor="30" attack="35" health="45"/>
    <part name="arms" armor="0" attack="15" health="35"/>
    <part name="legs" armor="0" attack="20" health="30"/>
    <stance name="Lifts its sword to split your skull" strikes="head" guards="torso" force="260" limb="arms" odds="50"/>
    <stance name="Sets its shoulder to the shield" strikes="torso" guards="arms" force="110" limb="torso" odds="65" trick="crush"/>
    <stance name="Kicks at your knees" strikes="legs" guards="arms" force="70" limb="legs" odds="50" trick="quick"/>
    <stance name="Rattles its teeth" strikes="head" guards="legs" force="50" limb="head" odds="55" trick="daze"/>
  </monster>
  <monster name="Widow Weaver" look="spider" region="crypt"
           lore="Fangs above, silk below, and eight legs to get there first.">
    <stat name="health" value="116"/>
    <stat name="strength" value="22"/>
    <stat name="agility" value="12"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="22"/>
    <part name="head" armor="25" attack="25" health="43"/>
    <part name="torso" armor="40" attack="10" health="45"/>
    <part name="arms" armor="0" attack="35" health="30"/>
    <part name="legs" armor="0" attack="30" health="30"/>
    <stance name="Rears, fangs above your face" strikes="head" guards="torso" force="210" limb="head" odds="55" trick="venom"/>
    <stance name="Spins a loop for your wrists" strikes="arms" guards="legs" force="70" limb="torso" odds="60" trick="daze"/>
    <stance name="Scuttles at your feet" strikes="legs" guards="head" force="130" limb="legs" odds="45"/>
    <stance name="Feels for your ribs" strikes="torso" guards="head" force="60" limb="arms" odds="50"/>
  </monster>
  <monster name="Drowned Wraith" look="wraith" region="crypt"
           lore="What it takes from you it keeps. Blades pass through its rags.">
    <stat name="health" value="112"/>
    <stat name="strength" value="25"/>
    <stat name="agility" value="9"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="24"/>
    <part name="head" armor="15" attack="20" health="43"/>
    <part name="torso" armor="60" attack="45" health="35"/>
    <part name="arms" armor="10" attack="20" health="35"/>
    <part name="legs" armor="50" attack="15" health="30"/>
    <stance name="Reaches for your heart" strikes="torso" guards="head" force="180" limb="torso" odds="50" trick="drain"/>
    <stance name="Swings its scythe at your arm" strikes="arms" guards="head" force="260" limb="arms" odds="50"/>
    <stance name="Rises, wailing" strikes="head" guards="arms" force="50" limb="head" odds="60" trick="rouse"/>
    <stance name="Trails cold water round your feet" strikes="legs" guards="torso" force="50" limb="legs" odds="55"/>
  </monster>
  <monster name="Tomb Crab" look="crab" region="crypt"
           lore="No parry quite stops the great claw. Go for the joints.">
    <stat name="health" value="124"/>
    <stat name="strength" value="24"/>
    <stat name="agility" value="4"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="24"/>
    <part name="head" armor="45" attack="10" health="33"/>
    <part name="torso" armor="110" attack="20" health="45"/>
    <part name="arms" armor="20" attack="35" health="35"/>
    <part name="legs" armor="0" attack="35" health="35"/>
    <stance name="Hefts its great claw overhead" strikes="head" guards="legs" force="270" limb="arms" odds="65" trick="crush"/>
    <stance name="Sidles at your shins" strikes="legs" guards="arms" force="110" limb="legs" odds="45"/>
    <stance name="Draws into its reliquary" strikes="torso" guards="arms" force="50" limb="torso" odds="55" trick="mend"/>
    <stance name="Blows stinging foam" strikes="arms" guards="head" force="60" limb="head" odds="50"/>
  </monster>
  <monster name="The Pale Abbess" look="lich" region="crypt" boss="yes"
           lore="First the blessing, and then the funeral.">
    <stat name="health" value="350"/>
    <stat name="strength" value="30"/>
    <stat name="agility" value="10"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="85"/>
    <part name="head" armor="45" attack="35" health="23"/>
    <part name="torso" armor="30" attack="30" health="20"/>
    <part name="arms" armor="0" attack="20" health="20"/>
    <part name="legs" armor="40" attack="15" health="18"/>
    <stance name="Raises her crozier above your brow" strikes="head" guards="legs" force="250" limb="arms" odds="55" phase="1"/>
    <stance name="Swings her censer" strikes="arms" guards="head" force="70" limb="torso" odds="55" trick="daze" phase="1"/>
    <stance name="Whispers to your heart" strikes="torso" guards="arms" force="110" limb="head" odds="50" trick="drain"/>
    <stance name="Calls hands up round your feet" strikes="legs" guards="arms" force="70" limb="legs" odds="55"/>
    <stance name="Tolls for you" strikes="torso" guards="legs" force="60" limb="torso" odds="50" trick="rouse" phase="2"/>
    <stance name="Reads the last rite" strikes="head" guards="torso" force="300" limb="arms" odds="45" phase="2"/>
  </monster>
  <monster name="Lantern Angler" look="angler" region="grotto"
           lore="Look at the light, and you forget the teeth.">
    <stat name="health" value="124"/>
    <stat name="strength" value="25"/>
    <stat name="agility" value="7"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="23"/>
    <part name="head" armor="45" attack="35" health="48"/>
    <part name="torso" armor="0" attack="30" health="40"/>
    <part name="arms" armor="0" attack="20" health="30"/>
    <part name="legs" armor="20" attack="15" health="35"/>
    <stance name="Opens a mouth wider than its body" strikes="head" guards="arms" force="270" limb="head" odds="45"/>
    <stance name="Dangles its light before your eyes" strikes="head" guards="legs" force="60" limb="torso" odds="60" trick="daze"/>
    <stance name="Jabs with a harpoon" strikes="torso" guards="head" force="110" limb="arms" odds="55"/>
    <stance name="Slaps a fin at your feet" strikes="legs" guards="head" force="60" limb="legs" odds="55"/>
  </monster>
  <monster name="Bell Jelly" look="jelly" region="grotto"
           lore="It is all sting below the bell, and whatever you cut grows back.">
    <stat name="health" value="120"/>
    <stat name="strength" value="22"/>
    <stat name="agility" value="5"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="22"/>
    <part name="head" armor="15" attack="15" health="53"/>
    <part name="torso" armor="0" attack="20" health="30"/>
    <part name="arms" armor="20" attack="35" health="30"/>
    <part name="legs" armor="20" attack="30" health="35"/>
    <stance name="Trails its threads round your legs" strikes="legs" guards="torso" force="200" limb="legs" odds="50" trick="venom"/>
    <stance name="Crackles along one arm" strikes="arms" guards="legs" force="220" limb="arms" odds="50"/>
    <stance name="Pulses, and clears" strikes="torso" guards="head" force="50" limb="torso" odds="55" trick="mend"/>
    <stance name="Rings like a drowned bell" strikes="head" guards="legs" force="60" limb="head" odds="60" trick="daze"/>
  </monster>
  <monster name="Snail Knight" look="snail" region="grotto"
           lore="He is slow, he is honest, and his lance goes through a shield.">
    <stat name="health" value="132"/>
    <stat name="strength" value="24"/>
    <stat name="agility" value="1"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="24"/>
    <part name="head" armor="65" attack="20" health="38"/>
    <part name="torso" armor="110" attack="45" health="50"/>
    <part name="arms" armor="10" attack="15" health="35"/>
    <part name="legs" armor="0" attack="20" health="35"/>
    <stance name="Couches his lance, very slowly" strikes="torso" guards="arms" force="300" limb="arms" odds="75" trick="crush"/>
    <stance name="Withdraws to polish his shell" strikes="arms" guards="head" force="50" limb="torso" odds="50" trick="mend"/>
    <stance name="Leaves slime under your feet" strikes="legs" guards="torso" force="80" limb="legs" odds="45" trick="venom"/>
    <stance name="Butts with his visor" strikes="head" guards="arms" force="60" limb="head" odds="55"/>
  </monster>
  <monster name="Cave Bat" look="bat" region="grotto"
           lore="It is always there before you, until its feet are broken.">
    <stat name="health" value="108"/>
    <stat name="strength" value="23"/>
    <stat name="agility" value="14"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="22"/>
    <part name="head" armor="15" attack="45" health="43"/>
    <part name="torso" armor="10" attack="20" health="45"/>
    <part name="arms" armor="0" attack="25" health="30"/>
    <part name="legs" armor="0" attack="10" health="25"/>
    <stance name="Bares its fangs at your neck" strikes="head" guards="torso" force="200" limb="head" odds="50" trick="drain"/>
    <stance name="Folds its wings to dive" strikes="arms" guards="legs" force="220" limb="arms" odds="45"/>
    <stance name="Fills its chest to shriek" strikes="head" guards="arms" force="50" limb="torso" odds="60" trick="rouse"/>
    <stance name="Snatches with its claws" strikes="torso" guards="head" force="70" limb="legs" odds="55" trick="quick"/>
  </monster>
  <monster name="Mother Kraken" look="kraken" region="grotto" boss="yes"
           lore="She plays with her food until it hurts her. Then she pulls it under.">
    <stat name="health" value="370"/>
    <stat name="strength" value="29"/>
    <stat name="agility" value="7"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="85"/>
    <part name="head" armor="35" attack="20" health="25"/>
    <part name="torso" armor="30" attack="25" health="22"/>
    <part name="arms" armor="10" attack="25" health="18"/>
    <part name="legs" armor="0" attack="30" health="20"/>
    <stance name="Whirls an anchor overhead" strikes="head" guards="torso" force="250" limb="arms" odds="55" trick="crush" phase="1"/>
    <stance name="Coils round your ankles" strikes="legs" guards="head" force="100" limb="legs" odds="50" phase="1"/>
    <stance name="Squirts a cloud of ink" strikes="head" guards="arms" force="60" limb="torso" odds="55" trick="daze"/>
    <stance name="Clacks her beak" strikes="arms" guards="legs" force="100" limb="head" odds="55" trick="venom"/>
    <stance name="Drags you towards the water" strikes="legs" guards="arms" force="290" limb="legs" odds="50" trick="drain" phase="2"/>
    <stance name="Flails with every arm" strikes="torso" guards="head" force="130" limb="arms" odds="45" phase="2"/>
  </monster>
  <monster name="Cinder Imp" look="imp" region="forge"
           lore="All fidget and spite. It gets hotter the longer that you leave it.">
    <stat name="health" value="200"/>
    <stat name="strength" value="46"/>
    <stat name="agility" value="18"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="42"/>
    <part name="head" armor="15" attack="30" health="43"/>
    <part name="torso" armor="0" attack="25" health="40"/>
    <part name="arms" armor="0" attack="25" health="30"/>
    <part name="legs" armor="0" attack="20" health="30"/>
    <stance name="Fans itself white hot" strikes="head" guards="legs" force="60" limb="torso" odds="50" trick="rouse"/>
    <stance name="Aims its fork at your belly" strikes="torso" guards="head" force="250" limb="arms" odds="45"/>
    <stance name="Skims the floor at your heels" strikes="legs" guards="arms" force="80" limb="legs" odds="50" trick="quick"/>
    <stance name="Spits a burning coal" strikes="head" guards="torso" force="100" limb="head" odds="50" trick="venom"/>
  </monster>
  <monster name="Bronze Sentinel" look="golem" region="forge"
           lore="It does just what it shows, and no shield quite stops it.">
    <stat name="health" value="220"/>
    <stat name="strength" value="50"/>
    <stat name="agility" value="5"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="48"/>
    <part name="head" armor="85" attack="40" health="33"/>
    <part name="torso" armor="110" attack="35" health="40"/>
    <part name="arms" armor="40" attack="10" health="30"/>
    <part name="legs" armor="0" attack="15" health="35"/>
    <stance name="Winds its hammer up over your head" strikes="head" guards="legs" force="290" limb="arms" odds="70" trick="crush"/>
    <stance name="Stokes its furnace" strikes="torso" guards="arms" force="60" limb="torso" odds="60" trick="rouse"/>
    <stance name="Tilts to stamp on your foot" strikes="legs" guards="head" force="120" limb="legs" odds="55"/>
    <stance name="Glares like the sun" strikes="head" guards="torso" force="60" limb="head" odds="55" trick="daze"/>
  </monster>
  <monster name="Ash Naga" look="serpent" region="forge"
           lore="Two blades and a tail, and the tail is the one to watch.">
    <stat name="health" value="220"/>
    <stat name="strength" value="48"/>
    <stat name="agility" value="13"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="46"/>
    <part name="head" armor="35" attack="15" health="43"/>
    <part name="torso" armor="0" attack="20" health="40"/>
    <part name="arms" armor="20" attack="30" health="35"/>
    <part name="legs" armor="60" attack="35" health="35"/>
    <stance name="Coils her tail towards your legs" strikes="legs" guards="torso" force="260" limb="legs" odds="50"/>
    <stance name="Fans her blades at your arms" strikes="arms" guards="head" force="120" limb="arms" odds="45"/>
    <stance name="Sways back to bite" strikes="torso" guards="arms" force="100" limb="head" odds="55" trick="venom"/>
    <stance name="Sheds her skin" strikes="torso" guards="legs" force="50" limb="torso" odds="55" trick="mend"/>
  </monster>
  <monster name="Soot Harpy" look="harpy" region="forge"
           lore="She screams first, and stoops while you are still deaf.">
    <stat name="health" value="205"/>
    <stat name="strength" value="46"/>
    <stat name="agility" value="15"/>
    <stat name="block" value="60"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="44"/>
    <part name="head" armor="15" attack="45" health="43"/>
    <part name="torso" armor="20" attack="15" health="45"/>
    <part name="arms" armor="40" attack="30" health="35"/>
    <part name="legs" armor="0" attack="10" health="30"/>
    <stance name="Climbs to stoop on your head" strikes="head" guards="arms" force="260" limb="legs" odds="50" trick="quick"/>
    <stance name="Spreads her wings to buffet you" strikes="arms" guards="legs" force="110" limb="arms" odds="50"/>
    <stance name="Draws breath to scream" strikes="head" guards="legs" force="70" limb="head" odds="60" trick="daze"/>
    <stance name="Shakes out a cloud of soot" strikes="torso" guards="head" force="60" limb="torso" odds="50"/>
  </monster>
  <monster name="The Minotaur" look="minotaur" region="forge" boss="yes"
           lore="The axe, then the horns, and at the last nothing but rage.">
    <stat name="health" value="720"/>
    <stat name="strength" value="52"/>
    <stat name="agility" value="12"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="150"/>
    <part name="head" armor="65" attack="30" health="18"/>
    <part name="torso" armor="20" attack="35" health="15"/>
    <part name="arms" armor="20" attack="15" health="14"/>
    <part name="legs" armor="30" attack="20" health="14"/>
    <stance name="Heaves the axe high above your head" strikes="head" guards="legs" force="260" limb="arms" odds="55" phase="1"/>
    <stance name="Stamps at your feet" strikes="legs" guards="arms" force="80" limb="legs" odds="55"/>
    <stance name="Beats his chest" strikes="arms" guards="head" force="60" limb="torso" odds="55" trick="rouse"/>
    <stance name="Lowers his horns at your chest" strikes="torso" guards="legs" force="270" limb="head" odds="60" trick="crush" phase="2"/>
    <stance name="Swings the axe wide" strikes="arms" guards="torso" force="110" limb="arms" odds="50" phase="2"/>
    <stance name="Whirls the axe round and round" strikes="legs" guards="head" force="270" limb="arms" odds="45" phase="3"/>
    <stance name="Roars in your face" strikes="head" guards="arms" force="130" limb="head" odds="50" trick="daze" phase="3"/>
  </monster>
  <monster name="Clockwork Owl" look="owl" region="observatory"
           lore="Each turn of the key in its back makes it strike harder.">
    <stat name="health" value="205"/>
    <stat name="strength" value="47"/>
    <stat name="agility" value="15"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="45"/>
    <part name="head" armor="55" attack="40" health="43"/>
    <part name="torso" armor="40" attack="20" health="35"/>
    <part name="arms" armor="0" attack="30" health="35"/>
    <part name="legs" armor="0" attack="10" health="30"/>
    <stance name="Winds itself tighter" strikes="torso" guards="head" force="50" limb="torso" odds="55" trick="rouse"/>
    <stance name="Fans its brass feathers" strikes="arms" guards="torso" force="250" limb="arms" odds="50"/>
    <stance name="Drops, talons first" strikes="head" guards="torso" force="120" limb="legs" odds="50" trick="quick"/>
    <stance name="Opens its eyes like lamps" strikes="head" guards="legs" force="60" limb="head" odds="60" trick="daze"/>
  </monster>
  <monster name="Mimic" look="mimic" region="observatory"
           lore="It lies about everything, and most of all about where it will bite.">
    <stat name="health" value="225"/>
    <stat name="strength" value="49"/>
    <stat name="agility" value="8"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="47"/>
    <part name="head" armor="65" attack="20" health="48"/>
    <part name="torso" armor="40" attack="25" health="45"/>
    <part name="arms" armor="0" attack="40" health="25"/>
    <part name="legs" armor="0" attack="15" health="30"/>
    <stance name="Lifts its lid, invitingly" strikes="arms" guards="torso" force="290" limb="head" odds="40"/>
    <stance name="Unrolls its tongue" strikes="torso" guards="head" force="110" limb="arms" odds="45" trick="drain"/>
    <stance name="Coughs up false gold" strikes="head" guards="arms" force="80" limb="torso" odds="45" trick="daze"/>
    <stance name="Shuffles onto your toes" strikes="legs" guards="head" force="60" limb="legs" odds="50"/>
  </monster>
  <monster name="Gargoyle" look="gargoyle" region="observatory"
           lore="Stone heals slowly, but it heals. Chip it at the joints.">
    <stat name="health" value="215"/>
    <stat name="strength" value="49"/>
    <stat name="agility" value="9"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="47"/>
    <part name="head" armor="65" attack="35" health="38"/>
    <part name="torso" armor="80" attack="30" health="40"/>
    <part name="arms" armor="30" attack="20" health="30"/>
    <part name="legs" armor="20" attack="15" health="30"/>
    <stance name="Crouches to drop on you" strikes="head" guards="arms" force="270" limb="legs" odds="60" trick="crush"/>
    <stance name="Spreads its claws" strikes="torso" guards="legs" force="130" limb="arms" odds="50"/>
    <stance name="Settles back into stone" strikes="arms" guards="legs" force="50" limb="torso" odds="55" trick="mend"/>
    <stance name="Spouts black water" strikes="head" guards="torso" force="70" limb="head" odds="50" trick="venom"/>
  </monster>
  <monster name="The Watcher" look="watcher" region="observatory"
           lore="It looks where it will strike, as a rule. The small eyes do not.">
    <stat name="health" value="200"/>
    <stat name="strength" value="48"/>
    <stat name="agility" value="12"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="45"/>
    <part name="head" armor="15" attack="30" health="48"/>
    <part name="torso" armor="30" attack="30" health="40"/>
    <part name="arms" armor="10" attack="20" health="25"/>
    <part name="legs" armor="10" attack="20" health="25"/>
    <stance name="Fixes its great eye on your heart" strikes="torso" guards="arms" force="290" limb="head" odds="60"/>
    <stance name="Turns its small eyes every way" strikes="arms" guards="head" force="110" limb="arms" odds="35" trick="quick"/>
    <stance name="Lets down its feelers" strikes="legs" guards="head" force="100" limb="legs" odds="50" trick="drain"/>
    <stance name="Spins its rings" strikes="head" guards="legs" force="60" limb="torso" odds="50" trick="daze"/>
  </monster>
  <monster name="The Sphinx" look="sphinx" region="observatory" boss="yes"
           lore="She asks three riddles: on four legs, on two, and on three.">
    <stat name="health" value="700"/>
    <stat name="strength" value="52"/>
    <stat name="agility" value="14"/>
    <stat name="block" value="70"/>
    <stat name="restless" value="50"/>
    <stat name="experience" value="150"/>
    <part name="head" armor="45" attack="30" health="18"/>
    <part name="torso" armor="30" attack="25" health="16"/>
    <part name="arms" armor="20" attack="25" health="14"/>
    <part name="legs" armor="20" attack="20" health="14"/>
    <stance name="Asks what goes on four legs" strikes="legs" guards="head" force="250" limb="legs" odds="55" phase="1"/>
    <stance name="Smiles, and waits for your answer" strikes="head" guards="torso" force="70" limb="head" odds="55" trick="daze"/>
    <stance name="Spreads her wings" strikes="torso" guards="arms" force="60" limb="torso" odds="55" trick="rouse"/>
    <stance name="Asks what goes on two" strikes="arms" guards="legs" force="270" limb="arms" odds="50" phase="2"/>
    <stance name="Gathers herself to spring" strikes="torso" guards="arms" force="110" limb="legs" odds="50" trick="quick" phase="2"/>
    <stance name="Asks what goes on three" strikes="head" guards="torso" force="270" limb="arms" odds="55" trick="crush" phase="3"/>
    <stance name="Lashes her tail" strikes="legs" guards="head" force="120" limb="legs" odds="45" trick="venom" phase="3"/>
  </monster>
</monsters>
