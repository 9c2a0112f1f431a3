// The page's side of the service worker. Without one, as on a page that is not secure, all but playing offline works.
import { causeOf } from "./page.js";

export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch (error) {
    console.info(`clew: it will not work offline: ${causeOf(error)}`);
  }
}

/** Has a file kept that only some players fetch, once there is a worker. @param {URL} address */
export async function keepAlso(address) {
  (await navigator.serviceWorker?.ready)?.active?.postMessage(address.href);
}
