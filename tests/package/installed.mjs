// What must hold of Clew wherever it has been installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { games, scratch } from "../cli/clew.mjs";

export function run(program, args, options = {}) {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1 << 28, ...options });
}

/** Unpacks the .tar.gz and the .deb that are in `folder`, and gives the prefix of each. */
export function unpack(folder) {
  const find = (ending) => join(folder, readdirSync(folder).find((name) => name.endsWith(ending)));
  const [tar, deb] = [scratch(), scratch()];
  run("tar", ["-xf", find(".tar.gz"), "-C", tar, "--strip-components=1"]);
  run("dpkg-deb", ["--extract", find(".deb"), deb]);
  assert.match(run("dpkg-deb", ["--field", find(".deb"), "Depends"]), /libsdl2/);
  assert.match(run("dpkg-deb", ["--field", find(".deb"), "Maintainer"]), /^.+ <\S+@\S+>$/m);
  return [tar, join(deb, "usr")];
}

/** Plays, checks and draws each game, from an empty folder and with nothing in the environment. */
export function assertRuns(prefix) {
  const cwd = scratch();
  const clew = (...args) => run(join(prefix, "bin/clew"), args, { cwd, env: { HOME: cwd } });
  for (const game of games) {
    clew("bot", game, "--seed", "1", "--max-ticks", "300", "--record", "run.clew");
    assert.match(clew("verify", "run.clew"), new RegExp(`ok: ${game}`));
    clew("shot", "run.clew", "--tick", "60", "--size", "160x90", "--quality", "low", "-o", "shot.png");
    assert.ok(readFileSync(join(cwd, "shot.png")).length > 2000, `${game} draws a picture`);
  }
}

export function assertIsFurnished(prefix) {
  const share = (path) => join(prefix, "share", path);
  run("desktop-file-validate", [share("applications/clew.desktop")]);
  const appstream = spawnSync("appstreamcli", ["validate", "--no-net", share("metainfo/local.clew.Clew.metainfo.xml")], { encoding: "utf8" });
  // Clew has no home page to name.
  assert.deepEqual(appstream.stdout.match(/^[EW]: (?!.*url-homepage-missing).*/gm), null);
  assert.match(appstream.stdout, /Validation/);
  assert.match(readFileSync(share("icons/hicolor/scalable/apps/clew.svg"), "utf8"), /^<svg/);
  assert.match(readFileSync(share("icons/hicolor/256x256/apps/clew.png"), "latin1"), /^.PNG/);

  const licences = readFileSync(share("doc/clew/copyright"), "utf8");
  assert.match(licences, /^MIT License[^]*Open Font License/i);
  assert.match(licences, /== CLI11 ==[^]*Redistribution/);

  const page = spawnSync("groff", ["-man", "-Tascii", "-P-cbou", "-ww"], { input: run("gzip", ["-dc", share("man/man6/clew.6.gz")]), encoding: "utf8" });
  assert.equal(page.stderr, "");
  assert.match(page.stdout, /clew maze gen[^]*--algo/);

  const complete = (...words) => {
    const script = '. "$0"; COMP_WORDS=(clew "$@"); COMP_CWORD=$#; _clew; echo "${COMPREPLY[*]}"';
    return run("bash", ["-c", script, share("bash-completion/completions/clew"), ...words]).trim();
  };
  assert.equal(complete("ver"), "verify");
  assert.equal(complete("play", ""), games.join(" "));
  assert.equal(complete("play", games[0], "--da"), "--daily");
  assert.equal(complete("maze", "g"), "gen");
  assert.equal(complete("verify", ""), "", "files are left to the shell");
}
