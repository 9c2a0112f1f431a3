// A language, with its type, is fetched only by those who choose it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, fullTest, Visitor } from "./browser.mjs";

const fetched = (visitor) => [...new Set(visitor.served.map(({ path }) => path.split("/").pop()))].filter((name) => /^(language-|page-|han\.)/.test(name)).sort();

test("the browser's language is fetched after the front screen, and the page speaks it too", async (t) => {
  const visitor = await Visitor.arrive(t, { locale: "zh-CN", serviceWorkers: "allow" });
  const tab = await visitor.open();
  await tab.screen("front");
  assert.equal((await tab.line("language")).language, "zh-Hans");
  await eventually(async () => (await tab.page.locator("#close").textContent()) === "返回");
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "zh-Hans");
  await tab.frames(3);
  assert.deepEqual(fetched(visitor), ["language-zh-Hans.pack", "page-zh-Hans.json"]);
});

fullTest("a link's language comes first, and keeping the site offline fetches no other", async (t) => {
  const visitor = await Visitor.arrive(t, { locale: "zh-CN", serviceWorkers: "allow" });
  const tab = await visitor.open("?language=en");
  await tab.screen("front");
  await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  assert.deepEqual(fetched(visitor), []);
});

fullTest("a Chinese name brings its type, whatever the language", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.open(`?game=deep&seed=7&score=3&name=${encodeURIComponent("王玥")}`);
  await eventually(() => fetched(visitor).length > 0);
  assert.deepEqual(fetched(visitor), ["han.pack"]);
});
