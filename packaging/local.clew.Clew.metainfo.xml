<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.clew.Clew</id>
  <name>Clew</name>
  <summary>Five maze games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Clew is an arcade of five games set in mazes. Every run has a seed and a replay, so you can play the day's run,
      race a friend's ghost, or watch a best score again. A workshop lets you draw mazes of your own and play in them.
    </p>
  </description>
  <launchable type="desktop-id">clew.desktop</launchable>
  <provides>
    <binary>clew</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
</component>
