// Asks the browser not to clear what is stored, which Safari otherwise does after seven days away.
import { element } from "./page.js";

const toldKey = "clew told of clearing";

/** A refusal is told once, and then stands in the "More" dialog. @param {(line: string) => void} complain */
export async function askForLastingStorage(complain) {
  const refusal = element("not-lasting", HTMLElement);
  try {
    if (await navigator.storage?.persist()) return;
    refusal.hidden = false;
    if (localStorage.getItem(toldKey)) return;
    localStorage.setItem(toldKey, "yes");
    complain("The browser may clear your scores and saves while you are away. To keep them, install Clew or export them, under More…");
  } catch {
    // It stores nothing at all, and the player has been told that.
  }
}
