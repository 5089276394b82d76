/** The list with `item` at its end, or without it. */
export function toggled(list: string[], item: string, isIn: boolean): string[] {
  return [...list.filter((other) => other !== item), ...(isIn ? [item] : [])];
}
