/**
 * Replaces the first match, and fails if index.html has changed so that there is none.
 * @param {string} page
 * @param {string | RegExp} pattern
 * @param {(...found: string[]) => string} replacement
 */
export function swap(page, pattern, replacement) {
  let isFound = false;
  const swapped = page.replace(pattern, (...found) => {
    isFound = true;
    return replacement(...found);
  });
  if (!isFound) throw new Error(`index.html has no ${pattern}`);
  return swapped;
}
