// Runs before the page, and says why when the page cannot run. It is ES5, for any browser to read.
/* global window, document, location, LAST_ID */

(function () {
  var isOneFile = document.querySelector("meta[name=bambin-one-file]") !== null;

  /** Shows the part of fallback.html that is about `state`. */
  function enter(state) {
    document.documentElement.setAttribute("data-start", state);
  }

  var isRecent =
    window.WebAssembly &&
    window.DecompressionStream &&
    window.HTMLDialogElement &&
    window.CSS.supports("selector(:has(a))");

  if (!isRecent) return enter("old");

  // Browsers let a page from the disk read none of its neighbours.
  if (location.protocol === "file:" && !isOneFile) {
    enter("disk");
    return location.replace("bambin.html" + location.search + location.hash);
  }

  enter("fine");
  document.addEventListener("DOMContentLoaded", function () {
    // The last element is missing from a file whose download was cut short.
    if (isOneFile && !document.getElementById(LAST_ID)) enter("broken");
  });
  window.addEventListener(
    "error",
    function (event) {
      var isOurs = event.target.type === "module" || event.error instanceof SyntaxError;
      if (isOurs && document.querySelector("body.loading")) enter("broken");
    },
    true
  );
})();
