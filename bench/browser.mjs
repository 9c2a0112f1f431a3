// The frame of each game, or of those named, in Chromium: in a replay of the expert bot, at the slowest of some places.
import { join } from "node:path";
import { FileHost, launchChromium } from "../tests/browser/host.mjs";
import { clew, games, scratch } from "../tests/cli/clew.mjs";

const viewport = { width: 1280, height: 720 };
const recordedTicks = 2 * 60 * 60;
/** Right and Left move a replay by five seconds. */
const leapTicks = 300;
const timedFrames = 200;
/** For the bar of the replay to fade, and for the quality to find its level. */
const settlingFrames = 100;

function percentile(times, percent) {
  return times.toSorted((a, b) => a - b)[Math.floor(((times.length - 1) * percent) / 100)];
}

async function measure(browser, host, game) {
  const file = join(scratch(), "run.clew");
  const [{ ticks }] = clew(["bot", game, "--seed", 1, "--skill", "expert", "--max-ticks", recordedTicks, "--record", file, "--json"]).lines;
  const page = await browser.newPage({ viewport, locale: "en-GB", serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript({ path: new URL("frame_timer.js", import.meta.url).pathname });
  await page.goto(host.address);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  await page.locator("#picker").setInputFiles(file);
  await page.getByRole("slider").waitFor();
  const time = (count) => page.evaluate((frames) => globalThis.timeFrames(frames), count);

  // Each place counts with its best frame, which leaves out first-time costs.
  let slowest = { leaps: 0, time: 0 };
  for (let leaps = 0; (leaps + 4) * leapTicks < ticks; leaps++) {
    const best = Math.min(...(await time(4)).frames);
    if (best > slowest.time) slowest = { leaps, time: best };
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Home");
  for (let leap = 1; leap < slowest.leaps; leap++) await time(1).then(() => page.keyboard.press("ArrowRight"));
  await time(settlingFrames);
  const times = await time(timedFrames);
  await page.close();
  return times;
}

const host = await new FileHost().listen();
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}\n`);
console.log("| game | median frame, ms | its quartiles | quad, ms | its quartiles | frame in quads | from frame to frame, ms |");
console.log("|---|---|---|---|---|---|---|");
for (const game of process.argv.length > 2 ? process.argv.slice(2) : games) {
  const { frames, quads, intervals } = await measure(browser, host, game);
  const spread = (times) => `${percentile(times, 50).toFixed(1)} | ${[25, 75].map((share) => percentile(times, share).toFixed(1)).join(" to ")}`;
  const ratio = percentile(frames, 50) / percentile(quads, 50);
  console.log(`| ${game} | ${spread(frames)} | ${spread(quads)} | ${ratio.toFixed(1)} | ${percentile(intervals, 50).toFixed(0)} |`);
}
await browser.close();
host.close();
