// The load and the clock for bench/server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { clew, games, scratch } from "../tests/cli/clew.mjs";
import { serve, Socket } from "../tests/cli/server.mjs";

const [rooms, racers, raceSeconds, movesASecond] = [125, 8, 20, 4];
const fiveMinutes = 18000;
const storedRuns = 1_000_000;

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1);
const peakMegabytes = (pid) => Math.round(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] / 1024);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Fifteen ticks in each of which the view is turned, as with a mouse: the largest inputs that play sends. */
const turning = Buffer.from([30, 0, 0, 30, 2, 0, ...Array(14).fill(2), ...times(15, (tick) => 2 - (tick % 2)), ...Array(10).fill(0)]).toString("base64");

/** From one racer's send to another's receipt. The time travels in `hash`, in tenths of a millisecond. */
async function relay() {
  const server = await serve();
  const delays = [];
  const players = [];
  for (let room = 0; room < rooms; room++) {
    for (let seat = 0; seat < racers; seat++) {
      const socket = await Socket.greet(server.port, `Racer ${players.length}`);
      await socket.ask({ type: "join", code: `ROOM${room}`, plan: { game: games[0] } }, "room");
      socket.onMessage = (message) => {
        assert.notEqual(message.type, "refusal", message.reason);
        if (message.type === "moves") delays.push(performance.now() - message.hash / 10);
      };
      players.push({ socket, seat });
    }
    players.at(-racers).socket.send({ type: "act", deed: "start" });
  }
  await sleep(2000);
  const start = performance.now();
  const count = raceSeconds * movesASecond;
  for (let sent = 0; sent < count * players.length; await sleep(1)) {
    for (const due = Math.min(((performance.now() - start) / 1000) * movesASecond, count) * players.length; sent < due; sent++) {
      // The racers of a room are spread over the quarter second, as real ones are.
      const place = sent % players.length;
      const { socket, seat } = players[(place % rooms) * racers + Math.floor(place / rooms)];
      socket.send({ type: "moves", match: 1, seat, from: 15 * Math.floor(sent / players.length), inputs: turning, hash: Math.round(performance.now() * 10) });
    }
  }
  await sleep(1000);
  assert.equal(delays.length, count * players.length * (racers - 1));
  console.log(`relay, ${players.length} players in ${rooms} rooms: median ${percentile(delays, 0.5)} ms, 99th percentile ${percentile(delays, 0.99)} ms, ${peakMegabytes(server.pid)} MB`);
  await server.stop();
}

/** A bot's runs that last five minutes, or for a game with shorter ones as many as make up that time. */
function longRuns(game, count) {
  const file = join(scratch(), "run.clew");
  const runs = [];
  for (let [seed, ticks] = [1, 0]; ticks < count * fiveMinutes; seed++) {
    ticks += clew(["bot", game, "--skill", "expert", "--seed", seed, "--max-ticks", fiveMinutes, "--record", file, "--json"]).lines[0].ticks;
    runs.push({ type: "submit", id: 1, replay: deflateSync(readFileSync(file)).toString("base64") });
  }
  return runs;
}

async function judging(server) {
  const count = 30;
  const senders = await Promise.all(times(8, (index) => Socket.greet(server.port, `Sender ${index}`)));
  let allSeconds = 0;
  for (const game of games) {
    const runs = longRuns(game, count);
    const start = performance.now();
    await Promise.all(senders.map(async (socket) => {
      while (runs.length > 0) assert.equal((await socket.ask(runs.pop())).type, "accepted");
    }));
    const seconds = (performance.now() - start) / 1000;
    allSeconds += seconds;
    console.log(`judging ${game}: ${Math.round(count / seconds)} five-minute runs a second`);
  }
  console.log(`judging all games alike: ${Math.round((count * games.length) / allSeconds)} five-minute runs a second`);
}

/** All on one board, as copies of a judged run's row at random places. */
async function paging(server) {
  execFileSync("sqlite3", [join(server.data, "records.sqlite"), `PRAGMA cache_size = -500000; BEGIN;
    INSERT INTO runs SELECT NULL, name, randomblob(32), record FROM (SELECT * FROM runs LIMIT 1), generate_series(1, ${storedRuns});
    INSERT INTO places SELECT 1, randomblob(8), id FROM runs WHERE id NOT IN (SELECT run FROM replays); COMMIT;`]);
  execFileSync("sync", ["--file-system", server.data]);
  const socket = await Socket.greet(server.port, "Reader");
  const [board] = (await socket.ask({ type: "boards", id: 1, game: games[0] })).boards;
  const spent = [];
  for (let page = 0; page < 200; page++, await sleep(10)) {
    const start = performance.now();
    assert.equal((await socket.ask({ type: "page", id: 1, board, from: 50 * page })).rows.length, 50);
    spent.push(performance.now() - start);
  }
  console.log(`a page of 50 among ${storedRuns} runs: median ${percentile(spent, 0.5)} ms, 99th percentile ${percentile(spent, 0.99)} ms`);
}

await relay();
const server = await serve();
await judging(server);
await paging(server);
await server.stop();
