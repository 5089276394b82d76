let lastTime = 0;

/** Ids sort in the order in which they were made, even within one tick of the clock. */
export function newId(): string {
  const random = Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) => it.toString(36));
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${random.join("")}`;
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** 64 bits of FNV-1a. `crypto.subtle` is missing from a page that is served over plain http. */
export function digest(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
