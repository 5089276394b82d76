/** In milliseconds. */
const LONGEST_IDLE = 15 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel", "drop"];

/** Calls `onLeft` once nobody has touched the page for long, or it is left. Returns how to stop. */
export function watchPresence(onLeft: () => void): () => void {
  const stopper = new AbortController();
  const options = { capture: true, passive: true, signal: stopper.signal };
  let seen = Date.now();
  // A sleeping computer runs no timer, so the gesture that wakes it must look at the clock too.
  const check = () => Date.now() - seen > LONGEST_IDLE && onLeft();
  const onActivity = () => {
    check();
    seen = Date.now();
  };
  for (const name of SIGNS_OF_LIFE) addEventListener(name, onActivity, options);
  addEventListener("visibilitychange", check, options);
  // The Back button would bring the page back as it was.
  addEventListener("pagehide", onLeft, options);
  const timer = setInterval(check, 5000);
  return () => {
    stopper.abort();
    clearInterval(timer);
  };
}
