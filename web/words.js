// The page's own words, in the player's language. assets/text/page.txt lists them, and each is found by its English.

/** scripts/site fills this in. */
const codes = ["en", ...(document.body.dataset.languages ?? "").split(" ")];

/** @type {Map<string, string>} */
let words = new Map();
let wanted = "en";
/** @type {WeakMap<Node, string>} */
const english = new WeakMap();

/** What the link asks for, or nothing. */
export const askedLanguage = new URLSearchParams(location.search).get("language") ?? "";

/** @param {string} line @param {Record<string, string>} [values] */
export function say(line, values = {}) {
  return (words.get(line) ?? line).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** @param {Node} node A text or an attribute. */
function translate(node) {
  const original = english.get(node) ?? node.nodeValue ?? "";
  if (!english.has(node) && !words.has(original.trim())) return;
  english.set(node, original);
  node.nodeValue = original.replace(original.trim(), () => say(original.trim()));
}

/** Where its words cannot be fetched, the page stays as it is. @param {string} code */
export async function useLanguage(code) {
  if (code === wanted) return;
  wanted = code;
  const fetched = code === "en" ? {} : await fetch(pageWordsOf(code)).then((answer) => answer.json()).catch(() => undefined);
  if (!fetched || code !== wanted) return;
  words = new Map(Object.entries(fetched));
  document.documentElement.lang = code;
  for (const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); texts.nextNode(); ) translate(texts.currentNode);
  for (const labelled of document.querySelectorAll("[aria-label]")) translate(/** @type {Attr} */ (labelled.getAttributeNode("aria-label")));
}

/** @param {string} code */
export function pageWordsOf(code) {
  return new URL(`page-${code}.json`, import.meta.url);
}

/** As `content::language_for`. @param {string} tag */
function languageFor(tag) {
  const asked = tag.toLowerCase().replace("_", "-");
  return codes.find((code) => code.toLowerCase() === asked) ?? codes.find((code) => code.split("-")[0] === asked.split("-")[0]);
}

/** Until the program has read the settings, the link and the browser decide. */
export const firstWords = useLanguage([askedLanguage, ...navigator.languages].map(languageFor).find(Boolean) ?? "en");
