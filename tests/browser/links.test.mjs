// Links that are copied from one browser and followed in another.
import assert from "node:assert/strict";
import { eventually, fullTest, Visitor } from "./browser.mjs";

fullTest("a name with markup stays text in a challenge, and a replay link is watched and raced", async (t) => {
  const visitor = await Visitor.arrive(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await visitor.play("?game=deep&daily=1");
  await tab.walk();
  const result = await tab.endRun();
  await tab.choose("More…", "Your name");
  await tab.screen("question");
  await tab.page.keyboard.type("<b>x</b>");
  await tab.frames(2);
  await tab.press("Enter");
  await tab.screen("more");
  await tab.choose("Back");
  const copied = (pattern) => eventually(async () => (await tab.page.evaluate(() => navigator.clipboard.readText())).match(pattern)?.[0]);
  await tab.choose("Copy result");
  const challenge = await copied(/(?<=Daily .*\n)http\S+$/);
  assert.equal(challenge, `${visitor.address}?game=deep&seed=${result.seed}&score=${result.score}&name=%3Cb%3Ex%3C%2Fb%3E`);
  await tab.choose("More…", "Copy replay link");
  const replay = await copied(/^http\S+#replay=\S+$/);
  await tab.page.close();

  const friend = await visitor.open(challenge);
  assert.match((await friend.line("challenge")).text, /^\*<b>x<\/b>\* scored/);
  await friend.screen("guide");
  assert.equal(await friend.page.locator("b").count(), 0);
  await friend.page.close();

  const watcher = await visitor.open(replay);
  await watcher.screen("replay");
  await watcher.page.evaluate(() => (location.hash += "&race=1"));
  await watcher.screen("guide");
  await watcher.press("Enter");
  await watcher.line("state");
  assert.equal((await watcher.endRun()).seed, result.seed);
});

fullTest("nonsense in a link is told as text, the arcade opens, and a challenge is followed", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.open("?game=<b>x</b>&seed=%FF%&colour=blue#top");
  assert.match((await tab.line("notice")).text, /cannot be followed: there is no game .<b>x<\/b>./);
  assert.equal(await tab.page.locator("b").count(), 0);
  await tab.press("ArrowDown", "Enter");
  await tab.screen("lobby");
  await tab.follow("?game=deep&seed=7&score=14&name=%3Cb%3Ex%3C%2Fb%3E");
  assert.match((await tab.line("challenge")).text, /^\*<b>x<\/b>\* scored \*14\*/);
  await tab.screen("guide");
  assert.equal(await tab.page.locator("b").count(), 0);
});
