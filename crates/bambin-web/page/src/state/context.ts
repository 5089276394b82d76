import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Page } from "./page";

export const PageContext = createContext<Page | null>(null);

/** The page that this component is drawn in. */
export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a component is drawn outside any page");
  return page;
}
