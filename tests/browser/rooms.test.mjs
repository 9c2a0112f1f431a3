// Chromium and the desktop program in one room of a real server.
import assert from "node:assert/strict";
import { clewLater, serve } from "../cli/server.mjs";
import { Window } from "../window/window.mjs";
import { eventually, fullTest, site, Visitor } from "./browser.mjs";

/** `play` starts a match, which `quitters` give up, and gives its seats, which both must agree on. */
async function meet(t) {
  const visitor = await Visitor.arrive(t);
  const server = await serve({ args: ["--site", site] });
  t.after(() => server.stop("SIGKILL"));
  visitor.origin = new URL(server.url).origin;
  const desktop = await Window.open(t, ["play", "deep", "--daily", "--server", server.url, "--room", "HALL", "--name", "Desk"], { size: "320x180" });
  await desktop.until((line) => line.type === "room");
  const tab = await visitor.open(`${server.url}?room=hall`);
  await desktop.until((line) => line.type === "room" && line.members === 2);

  const giveUp = async (player) => {
    await player.press("Escape");
    await player.screen("match_menu");
    await player.press(player === tab ? "ArrowDown" : "Down", player === tab ? "Enter" : "Return");
  };
  const play = async (...quitters) => {
    await desktop.press("Return");
    await Promise.all([desktop.screen("match"), tab.screen("match")]);
    await tab.page.keyboard.down("d");
    await desktop.hold("a", () => Promise.all([desktop, tab].map((player) => player.until((line) => line.type === "state" && line.tick >= 150))));
    await tab.page.keyboard.up("d");
    for (const player of quitters) await giveUp(player);
    const [ours, theirs] = await Promise.all([desktop.until((line) => line.type === "match"), tab.line("match")]);
    assert.deepEqual(ours, theirs);
    assert.equal(ours.out_of_step, false);
    assert.ok(ours.seats.length === 2 && ours.seats.every((seat) => seat.ticks >= 100));
    return ours.seats;
  };
  return { server, desktop, tab, play };
}

fullTest("a link brings a browser to the desktop's room, where both finish a race alike", async (t) => {
  const { server, desktop, tab, play } = await meet(t);
  const racers = await play(desktop, tab);
  const board = async () => (await clewLater(["scores", "deep", "--server", server.url, "--daily", "--json"])).lines;
  await eventually(async () => (await board()).length === 2);
  assert.deepEqual((await board()).map((row) => row.hash).sort(), racers.map((seat) => seat.hash).sort());
  await tab.page.close();
});

fullTest("after a race, the browser and the desktop finish a mode for two alike", async (t) => {
  const { desktop, tab, play } = await meet(t);
  await play(desktop, tab);
  await desktop.settled();
  await desktop.press("Escape");
  await desktop.screen("room");
  // Up from Start are the phrases, the bots, the maze and the mode, whose last is the one for two.
  await desktop.press("Right", "Right", "Right", "Up", "Up", "Up", "Up", "Left");
  await desktop.until((line) => line.type === "room" && line.mode === "hunt");
  await desktop.press(...Array(4).fill("Down"), ...Array(5).fill("Left"));
  await play(tab);
  await tab.page.close();
});
