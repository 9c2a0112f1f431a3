// A trial that one person makes, and another plays from its link.
import assert from "node:assert/strict";
import { eventually, fullTest, Visitor } from "./browser.mjs";

const [up, down, right] = ["ArrowUp", "ArrowDown", "ArrowRight"];

async function walkToTheEnd(tab) {
  await tab.screen("brief");
  await tab.press("Enter");
  await tab.page.keyboard.down(up);
  const { medal } = await tab.line("medal");
  await tab.page.keyboard.up(up);
  await tab.settled();
  return medal;
}

fullTest("a trial is made in the workshop and proved, and a second person plays its link and races its maker", async (t) => {
  const visitor = await Visitor.arrive(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await visitor.open();
  await tab.screen("front");
  await tab.press(up, "Enter");
  await tab.screen("workshop");
  await tab.page.evaluate(() => navigator.clipboard.writeText("#######\n#S...E#\n#######\n"));
  await tab.press("Control+v", right, down, down, right, down, "Enter", "Enter");
  assert.equal(await walkToTheEnd(tab), "gold");
  await tab.press("Escape");
  await tab.screen("workshop");
  await tab.press(right, "Enter");
  const link = await eventually(async () => (await tab.page.evaluate(() => navigator.clipboard.readText())).match(/^http\S+#trial=\S+$/)?.[0]);
  await tab.page.close();

  const friend = await Visitor.arrive(t);
  const theirs = await friend.open(new URL(link).hash);
  assert.equal(await walkToTheEnd(theirs), "gold");
  await theirs.choose("More…", "Race the maker");
  await theirs.screen("play");
  await eventually(async () => (await theirs.stored("runs/")).length === 1);
});
