// Goes into the page before Clew, and posts the trace to the test's host, with any error and each stored run.
let posted = Promise.resolve();
const post = (json) => (posted = posted.then(() => fetch("/trace", { method: "POST", body: json })));
const report = (type, fields) => post(JSON.stringify({ type, ...fields }));

window.addEventListener("error", ({ message }) => report("error", { message }));
window.addEventListener("unhandledrejection", ({ reason }) => report("error", { message: String(reason) }));
console.error = (error) => report("error", { message: String(error) });

const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

async function reportStoredRun() {
  const database = await answer(indexedDB.open("clew"));
  const [run] = await answer(database.transaction("entries").objectStore("entries").getAll(IDBKeyRange.bound("runs/", "runs0")));
  database.close();
  if (run) report("stored", { bytes: [...run] });
  else setTimeout(reportStoredRun, 100);
}

window.clewTrace = (json) => {
  post(json);
  if (JSON.parse(json).type === "result") reportStoredRun();
};

window.addEventListener("focusin", ({ target }) => report("focus", { name: target.textContent }));
window.addEventListener("load", () => {
  const message = document.getElementById("message");
  const observer = new MutationObserver(() => report("error", { message: message.textContent }));
  observer.observe(message, { childList: true });
});
