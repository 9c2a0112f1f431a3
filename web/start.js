// Starts main.js in a browser that can run it, and says so in one that cannot. That one must still be able to read
// this, so it is no module, and keeps to old syntax.
(function () {
  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  // Whatever has these has modules, private methods and the rest of what the scripts use.
  var able = "WebAssembly" in window && "Tag" in WebAssembly && "DecompressionStream" in window && "HTMLDialogElement" in window;
  if (!able) {
    byId("bar").hidden = true;
    byId("message").textContent = "This browser is too old for Clew, which needs Chrome or Edge 95, Firefox 113, Safari 16.4, or anything newer.";
  }
  var script = document.createElement("script");
  var main = /** @type {HTMLLinkElement} */ (byId("main")).href;
  script.type = "module";
  // One that is not much too old can still translate the message.
  script.src = able ? main : main.replace(/main\.js$/, "words.js");
  document.head.appendChild(script);
})();
