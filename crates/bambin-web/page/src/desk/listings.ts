import type { Listing } from "../engine/protocol";
import type { Reply } from "../engine/queries";
import { useLastKnown } from "../shared/hooks";
import { useDesk } from "./context";

/** The chosen course's exercises. No title is sent, so typing one asks nothing of the worker. */
export function useListings(): Reply<Listing[]> {
  const { workers, course } = useDesk();
  const chapters = course.chapters.map(({ names }) => ({ title: [], names }));
  const request = { course: { ...course, revision: 0, title: ["-"], chapters } };
  const { value, failure } = workers.get("survey", request);
  return { value: useLastKnown(value), failure };
}
