import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DeskCatalogue } from "../engine/protocol";
import type { OpenDesk } from "../state/desk";
import type { Page } from "../state/page";
import { type DeskCourse, readCourse } from "./courses";
import type { Workers } from "./workers";

/** What the views and the tasks of an open desk work with: the chosen course, as it was drawn. */
export interface Desk extends DeskCourse {
  page: Page;
  open: OpenDesk;
  workers: Workers;
  catalogue: DeskCatalogue;
}

/** The same course as it is stored now, for a task that has waited since it was drawn. */
export function latestCourse(desk: Desk): DeskCourse {
  return readCourse(desk.page.state, desk.key) ?? desk;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("a view of the desk is drawn outside it");
  return desk;
}
