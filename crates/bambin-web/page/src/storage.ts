// What the browser keeps. Each activity has its own key, so two tabs do not erase each other's.

/** What the browser refused to store, by key. It lasts as long as the page. */
const unsaved = new Map<string, string>();

let onRefusal: (hasUnsaved: boolean) => void = () => undefined;

export function watchRefusals(listener: typeof onRefusal): void {
  onRefusal = listener;
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** The keys that start with a prefix. */
export class Space {
  constructor(readonly prefix: string) {}

  /** Stored values may have been damaged, so the caller checks their shape. */
  recall(name: string): unknown {
    const key = this.prefix + name;
    try {
      return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Returns false where storage is full or forbidden. `null` removes the key. */
  keep(name: string, value: unknown): boolean {
    const key = this.prefix + name;
    unsaved.delete(key);
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      if (value !== null) unsaved.set(key, JSON.stringify(value));
    }
    onRefusal(unsaved.size > 0);
    return !unsaved.has(key);
  }

  names(): string[] {
    const keys = [...new Set([...storedKeys(), ...unsaved.keys()])];
    const ours = keys.filter((key) => key.startsWith(this.prefix));
    return ours.map((key) => key.slice(this.prefix.length)).sort();
  }
}

/** What everyone on this computer shares. */
const shared = new Space("bambin:2:");

/** The first release kept everything here. It holds the work of whoever gives no name. */
export const nameless = new Space("bambin:1:");

export const recall = (name: string): unknown => shared.recall(name);
export const keep = (name: string, value: unknown): boolean => shared.keep(name, value);
export const keptKeys = (): string[] => shared.names();
export const spaceWithin = (name: string): Space => new Space(`${shared.prefix}${name}/`);

/** The fields of a stored or received value, whose types are still to check. */
export function fields(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

export function asTexts(value: unknown): Record<string, string> | null {
  const texts = fields(value);
  const areTexts = Object.values(texts).every((text) => typeof text === "string");
  return areTexts ? (texts as Record<string, string>) : null;
}
