// `clew serve` and the commands that talk to it, on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { clew, scratch } from "./clew.mjs";
import { fullTest } from "./full.mjs";
import { clewLater, frame, serve, Socket } from "./server.mjs";

async function served(t, options) {
  const server = await serve(options);
  t.after(() => server.stop("SIGKILL"));
  return server;
}

function replay(seed, ticks = 900) {
  const file = join(scratch(), "run.clew");
  assert.equal(clew(["bot", "deep", "--seed", seed, "--max-ticks", ticks, "--record", file]).status, 0);
  return file;
}

const submission = (file) => ({ type: "submit", id: 1, replay: deflateSync(readFileSync(file)).toString("base64") });

/** The path goes just as it is written, which `fetch` would not allow. */
async function get(port, path) {
  const tcp = connect(port, "127.0.0.1").on("error", () => {});
  let answer = "";
  tcp.on("data", (text) => (answer += text)).write(`GET ${path} HTTP/1.0\r\n\r\n`);
  await new Promise((resolve) => tcp.on("close", resolve));
  return answer;
}

describe("a server", { concurrency: true }, () => {
  test("takes runs, ranks them, gives them back, and lets its owner remove them", async (t) => {
    const { url, data, printed, stop } = await served(t);
    const [ann, files] = [scratch(), [replay(1, 2000), replay(2, 300)]];
    const sent = await clewLater(["submit", ...files, "--server", url, "--name", "Ann", "--json"], ann);
    assert.deepEqual([sent.status, sent.lines.map((line) => [line.accepted, line.rank])], [0, [[true, 1], [true, 2]]]);
    assert.match(printed.join("\n"), /█▀▀▀▀▀█|▄▄▄▄▄/);

    const copied = await clewLater(["submit", files[0], "--server", url, "--name", "Bo", "--json"]);
    assert.deepEqual([copied.status, copied.lines[0].accepted, copied.lines[0].reason], [1, false, "it is a copy of another player's run"]);
    assert.match((await clewLater(["submit", replay(3), "--server", url, "--name", "ann"])).err, /the name "ann" is taken/);
    const [exported, elsewhere] = [join(scratch(), "all.clewdata"), scratch()];
    await clewLater(["data", "export", exported], ann);
    await clewLater(["data", "import", exported], elsewhere);
    assert.equal((await clewLater(["submit", replay(3, 100), "--server", url, "--name", "Ann"], elsewhere)).status, 0);

    const rows = async () => (await clewLater(["scores", "deep", "--server", url, "--json"])).lines;
    const [best] = await rows();
    const kept = join(scratch(), "best.clew");
    writeFileSync(kept, Buffer.from(await (await fetch(best.file)).arrayBuffer()));
    assert.deepEqual([best.name, best.rank, best.hash], ["Ann", 1, clew(["verify", kept, "--json"]).lines[0].hash]);
    assert.equal(clew(["serve", "--data", data, "--remove-run", best.run]).status, 0);
    assert.equal((await rows()).length, 2);
    assert.equal(clew(["serve", "--data", data, "--remove-name", "Ann"]).status, 0);
    assert.deepEqual(await rows(), []);
    assert.equal(await stop(), 0);
    assert.match((await clewLater(["scores", "--server", url])).err, /no Clew server answers/);
  });

  test("says what keeps it from starting", async (t) => {
    const { port } = await served(t);
    for (const [args, cause] of [[["--port", port], /cannot listen on port/], [["--port", 0, "--site", scratch()], /no index.html/]]) {
      const { status, err } = await clewLater(["serve", ...args]);
      assert.equal(status, 1);
      assert.match(err, cause);
    }
  });

  test("lets two bots finish a race and a mode for two with the same hashes", async (t) => {
    const { url } = await served(t);
    await Promise.all([["knight", "standard", "RACE"], ["deep", "hunt", "HUNT"]].map(async ([game, mode, room]) => {
      const play = () => clewLater(["bot", game, "--mode", mode, "--server", url, "--room", room, "--max-ticks", 180, "--json"]);
      const [one, other] = await Promise.all([play(), play()]);
      assert.deepEqual([one.status, other.status], [0, 0], one.err + other.err);
      assert.deepEqual(one.lines[0].seats, other.lines[0].seats);
      assert.ok(one.lines[0].seats.every((seat) => seat.ticks >= 150));
    }));
  });

  test("serves its site, and nothing outside it", async (t) => {
    const outside = scratch();
    const site = join(outside, "site");
    mkdirSync(site);
    writeFileSync(join(outside, "secret.txt"), "the secret");
    writeFileSync(join(site, "index.html"), "<body>hello</body>");
    writeFileSync(join(site, "big.js"), "x".repeat(3e6));
    symlinkSync(join(outside, "secret.txt"), join(site, "link.txt"));
    const { url, port } = await served(t, { args: ["--site", site] });
    assert.equal(await (await fetch(`${url}?room=HALL`)).text(), "<body data-served>hello</body>");
    const big = await fetch(`${url}big.js`);
    assert.deepEqual([big.headers.get("content-type"), (await big.text()).length], ["text/javascript", 3e6]);
    for (const path of ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", `/${outside}/secret.txt`, "/link.txt", "/runs/../x.clew"])
      assert.match(await get(port, path), /^HTTP\/1.\d 40[34]/, path);
    assert.equal((await fetch(url, { method: "POST", body: "x" })).status, 405);
  });

  test("gives bad input a short reason, and goes on for the others", async (t) => {
    const { port } = await served(t);
    const bystander = await Socket.greet(port, "Bystander");
    const refusal = async (act) => {
      const socket = await Socket.open(port);
      act(socket);
      const { cause, reason } = await socket.next("refusal");
      assert.equal(await socket.next("anything"), undefined);
      return `${cause}: ${reason}`;
    };
    const hello = { type: "hello", version: 1, name: "", token: "" };
    const cases = [
      [(it) => it.send({ ...hello, version: 99 }), /^version: .*99/],
      [(it) => it.send("{ not json"), /^broken/],
      [(it) => it.send("x".repeat(600_000)), /^broken: .*512 KB/],
      [(it) => it.send({ type: "ping" }), /^broken: a hello comes first/],
      [(it) => it.send({ ...hello, name: "<script>", token: "0123456789abcdef" }), /^bad_name/],
      [(it) => [hello, ...Array(1000).fill({ type: "ping" })].forEach((message) => it.send(message)), /^flood/],
      [() => {}, /^broken: no hello came/],
      [(it) => it.tcp.write(Buffer.concat([frame(JSON.stringify(hello)), frame("x".repeat(9000)).subarray(0, 5000)])), /never came/],
    ];
    await Promise.all(cases.map(async ([act, expected]) => assert.match(await refusal(act), expected)));
    const bomb = await bystander.ask({ type: "submit", id: 1, replay: deflateSync(Buffer.alloc(1e8)).toString("base64") });
    assert.match(bomb.reason, /larger than the limit of 1 MB/);
    assert.equal((await bystander.ask(submission(replay(1)))).type, "accepted");
    bystander.tcp.destroy();
  });

  fullTest("drops a client that stops reading, and its room goes on", async (t) => {
    const { port } = await served(t);
    const [host, stalled] = [await Socket.greet(port, "Host"), await Socket.greet(port, "Stalled")];
    await host.ask({ type: "join", code: "HALL", plan: { game: "deep" } });
    await stalled.ask({ type: "join", code: "HALL" });
    stalled.tcp.pause();
    for (let room; !room?.members[1]?.away; ) room = await host.next("room");
    assert.equal((await host.ask({ type: "act", deed: "start" }, "match")).seats.length, 1);
    for (const socket of [host, stalled]) socket.tcp.destroy();
  });

  test("refuses a run when its disk is full, says so, and keeps those that it took", async (t) => {
    const { url, port } = await served(t, { through: ["bash", "-c", 'ulimit -f 300 && exec "$@"', "-"] });
    const socket = await Socket.greet(port, "Ann");
    let [taken, answer] = [0];
    while ((answer = await socket.ask(submission(replay(taken + 1, 60)))).type === "accepted") assert.ok(++taken < 50);
    assert.deepEqual([answer.cause, answer.reason], ["disk", "the server's disk is full or failing, so nothing was stored"]);
    assert.ok(taken > 0);
    assert.equal((await clewLater(["scores", "--server", url, "--json"])).lines.length, taken);
    socket.tcp.destroy();
  });
});

fullTest("fifty kills while runs arrive lose none that was accepted", async (t) => {
  const waiting = Array.from({ length: 150 }, (_, seed) => submission(replay(seed, 60)));
  const [data, accepted] = [scratch(), new Set()];
  for (let kill = 0; kill < 50; kill++) {
    const server = await serve({ data });
    const socket = await Socket.greet(server.port, "Ann");
    // One run is taken for sure, and the kill falls somewhere in the next two.
    for (let sent = 0; sent < 3; sent++) {
      if (sent === 1) sleep((kill * 7) % 23).then(() => server.stop("SIGKILL"));
      const answer = await socket.ask(waiting[0]);
      if (answer?.type !== "accepted") break;
      accepted.add(answer.run);
      waiting.shift();
    }
    if (!socket.tcp.destroyed) await once(socket.tcp, "close").catch(() => {});
    await server.stop("SIGKILL");
  }
  const { url } = await served(t, { data });
  const kept = new Set((await clewLater(["scores", "deep", "--server", url, "--json"])).lines.map((line) => line.run));
  assert.ok(accepted.size >= 50);
  assert.deepEqual([...accepted].filter((run) => !kept.has(run)), []);
});
