// A title is a list: French, then the translations that its author gave.

import type { DeskCatalogue } from "../engine/protocol";

function rankIn(title: string[], { languageRank }: DeskCatalogue): number {
  return languageRank < title.length ? languageRank : 0;
}

export function titled(title: string[], catalogue: DeskCatalogue): string {
  return title[rankIn(title, catalogue)] ?? "";
}

/** Changes the version on show. An erased translation is French again, and erased French is `blank`. */
export function retitled(
  title: string[],
  text: string,
  catalogue: DeskCatalogue,
  blank: string[],
): string[] {
  const rank = rankIn(title, catalogue);
  if (text.trim()) return title.toSpliced(rank, 1, text);
  return rank > 0 ? title.with(rank, title[0] ?? "") : blank;
}
