// The catalogues, as a translator's tools and `clew phrases` see them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, root, scratch } from "./clew.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const linesOf = (path) => read(path).split("\n").filter((line) => line && !line.startsWith("#"));
const sourcesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).filter((name) => /\.(.pp|js|html)$/.test(name)).map((name) => read(join(folder, name))).join("\n");

/** An environment in which the Chinese catalogue has been changed. */
function withChinese(change) {
  const folder = scratch();
  mkdirSync(join(folder, "languages"));
  writeFileSync(join(folder, "languages/zh-Hans.po"), change(read("assets/languages/zh-Hans.po")));
  return { env: { CLEW_ASSETS: folder } };
}

function menu(language, options) {
  const file = join(scratch(), "menu.png");
  assert.equal(clew(["shot", "menu", "--size", "320x180", "--after", 0.2, "--language", language, "-o", file], options).status, 0);
  return readFileSync(file);
}

test("gettext takes every catalogue and the template, and every language is whole", () => {
  const template = join(scratch(), "clew.pot");
  assert.equal(clew(["phrases", "--template", template]).status, 0);
  for (const name of readdirSync(join(root, "assets/languages"))) {
    const catalogue = join(root, "assets/languages", name);
    execFileSync("msgfmt", ["-c", "-o", join(scratch(), "out.mo"), catalogue]);
    execFileSync("msgcmp", [catalogue, template]);
  }
  const { status, out } = clew(["phrases"]);
  assert.equal(status, 0, out);
});

test("a phrase whose English has changed is listed, and is shown in English", () => {
  const entry = /(msgctxt "front\.quit"\nmsgid )"Quit"\nmsgstr ".*"/;
  const stale = withChinese((text) => text.replace(entry, '$1"Leave"\nmsgstr "走"'));
  const { status, out } = clew(["phrases", "--language", "zh-Hans"], stale);
  assert.equal(status, 1);
  assert.match(out, /^languages\/zh-Hans\.po:\d+: changed: front\.quit "Quit"$/m);
  const shown = menu("zh-Hans", stale);
  assert.ok(shown.equals(menu("zh-Hans", withChinese((text) => text.replace(entry, '$1"Quit"\nmsgstr "Quit"')))));
  assert.ok(!shown.equals(menu("zh-Hans")));
});

test("a bad catalogue is refused with its line, and an unknown language with those that there are", () => {
  const bad = clew(["phrases"], withChinese(() => '\nmsgid "open\n'));
  assert.equal(bad.status, 1);
  assert.match(bad.err, /languages\/zh-Hans\.po:2: a quotation mark is not closed/);
  const unknown = clew(["shot", "menu", "--language", "tlh", "-o", join(scratch(), "menu.png")]);
  assert.equal(unknown.status, 2);
  assert.match(unknown.err, /there is no language "tlh"; the languages are: en, /);
});

test("the code still has the words of every message", () => {
  const code = (sourcesIn("src") + sourcesIn("web")).replace(/"\s*\n\s*"/g, "").replaceAll('\\"', '"');
  // The system and libraries word some, and the code puts others together from pieces.
  const elsewhere = /^(Error while parsing|No such file|Permission denied|No space left|Read-only file|Is a directory|Not a directory|A (game|language) could|the picture is damaged|1 dead end)|tile layer is named| px| is wall, /;
  const lost = linesOf("assets/text/messages.txt").filter((line) => !elsewhere.test(line) && !line.split(/\{\w+\}/).every((words) => code.includes(words.trim())));
  assert.deepEqual(lost, []);
});

test("every error that can reach the screen has a pattern", () => {
  const patterns = linesOf("assets/text/messages.txt").map((line) => line.split(/\{\w+\}/));
  const isCovered = (words) => patterns.some((parts) => parts.some((part) => part.includes(words)) || (parts.length === 2 && parts[0] && parts[1] && words.startsWith(parts[0]) && words.endsWith(parts[1])));
  const shown = /^(catalog|content\/(toml|xml)|core|games\/(?!crumbs)\w+\/rules|maze|net|platform\/desktop\/(file|\w+\/write)|server|session|sim|store)/;
  // One pattern stands for all that is wrong with a saved state.
  const ofStates = /(validation|reports|sim\/(offer|race))\.cpp$/;
  const unshown = /--wall takes|a chunk runs past|file must end in|fields|a length|version 1|this query|cannot listen|libsodium|later Clew|nobody has|index\.html|its name must|twist of the day/;
  const text = /"(?:\\.|[^"\\])*"/.source;
  const calls = new RegExp(`\\b(?:Error|Error::unknown|require|Refused)\\((?:${text}|[^;"])*;`, "g");
  const errors = readdirSync(join(root, "src"), { recursive: true })
    .filter((name) => name.endsWith(".cpp") && shown.test(name) && !ofStates.test(name))
    .flatMap((name) => read(join("src", name)).replace(/"\s*\n\s*"/g, "").replace(/'(\\.|[^'\\])'/g, "0").match(calls) ?? [])
    .filter((call) => !unshown.test(call));
  assert.ok(errors.length > 200, `only ${errors.length} errors were found`);
  const words = errors.flatMap((call) => call.match(new RegExp(text, "g")) ?? []).flatMap((quoted) => quoted.split(/\{\w*\}|[:;(] ?|\\?"|\)|, found|expected| with /));
  assert.deepEqual(words.map((some) => some.trim()).filter((some) => /[a-z] [a-z]/.test(some) && !isCovered(some)), []);
});

test("page.txt has the page's words, and no others", () => {
  const listed = linesOf("assets/text/page.txt");
  const scripts = sourcesIn("web");
  assert.deepEqual(listed.filter((line) => !scripts.includes(line)), []);
  const body = read("web/index.html").split("<body")[1].replace(/<noscript>.*<\/noscript>/, "");
  const shown = [...body.matchAll(/>([^<]+)<|aria-label="([^"]+)"/g), ...scripts.matchAll(/\bsay\("([^"]+)"/g)].map((found) => (found[1] ?? found[2]).trim());
  assert.deepEqual(shown.filter((words) => words && words !== "Clew" && !listed.includes(words)), []);
});
