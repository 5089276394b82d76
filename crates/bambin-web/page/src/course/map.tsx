import type { JSX } from "preact";
import { Button, Sprite } from "../shared/controls";
import { useLostFocus } from "../shared/hooks";
import { LicencesButton } from "../shared/licences";
import { NoticeBox } from "../shared/notice";
import { say } from "../texts";
import { type Activity, bookmarkOf, courseOf, latest, ofKind } from "../state/activities";
import { usePage } from "../state/context";
import { enter, follow } from "../state/navigation";
import type { Page } from "../state/page";
import { followsPlatformCourse } from "../state/platform";
import { seated } from "../state/pupils";
import { removeCourse, swapCopies } from "./courses";
import { exercises, scoreOf, standingIn } from "./progress";
import { HandInButton, Progress } from "./standing";

/** Where she left off, or else the first exercise after it that is left to do. */
function upNext(page: Page): Activity {
  const all = ofKind(page.state, "exercise");
  const last = latest(page.state, "exercise");
  const left = standingIn(page, all)?.left ?? [];
  return all[left.find((rank) => rank >= all.indexOf(last)) ?? left[0] ?? -1] ?? last;
}

function stateOf(page: Page, activity: Activity): "passed" | "missed" | "begun" | undefined {
  const score = scoreOf(page, activity, activity.program).value;
  if (score?.passed) return "passed";
  if (score?.answer) return "missed";
  return activity.program === null ? undefined : "begun";
}

function chaptersOf(activities: Activity[]): [title: string, Activity[]][] {
  const chapters: [string, Activity[]][] = [];
  for (const activity of activities) {
    const title = activity.place?.chapter ?? say("yours");
    if (chapters.at(-1)?.[0] !== title) chapters.push([title, []]);
    chapters.at(-1)?.[1].push(activity);
  }
  return chapters;
}

/** The course as a path through its chapters, with what is done. */
export function CourseMap(): JSX.Element {
  const page = usePage();
  const { state } = page;
  const title = useLostFocus<HTMLHeadingElement>();
  const next = upNext(page);
  const course = courseOf(state);
  const [name, all] = [seated(state)?.name, ofKind(state, "exercise")];
  const hasBegun = all.some(
    ({ id, program }) => program !== null || id === bookmarkOf(state).latest.exercise,
  );
  return (
    <main id="map" class="scrolling">
      <section class="banner">
        <div>
          <h2 ref={title} tabIndex={-1}>
            {name ? say("hello", { name }) : say("hello-nameless")}
          </h2>
          <p id="course-title">{course.title}</p>
          <Progress key={course.prefix} of={exercises(page, false)} />
        </div>
        <Button
          id="continue"
          class="primary large"
          icon="play"
          label={say(hasBegun ? "resume" : "begin-course")}
          onPress={() => page.apply(enter(next.id))}
        />
        <HandInButton />
      </section>
      <NoticeBox />
      <div id="chapters">
        {chaptersOf(all).map(([title, activities], rank) => (
          <Chapter key={rank} {...{ title, activities, next }} />
        ))}
      </div>
      <Courses />
      <LicencesButton />
    </main>
  );
}

function Chapter({
  title,
  activities,
  next,
}: {
  title: string;
  activities: Activity[];
  next: Activity;
}): JSX.Element {
  const page = usePage();
  const standing = standingIn(page, activities);
  return (
    <section class="chapter">
      <h3>
        {title}
        {standing && (
          <span
            class={standing.passed === standing.count ? "badge passed" : "badge"}
          >{`${standing.passed} / ${standing.count}`}</span>
        )}
      </h3>
      <ol>
        {activities.map((activity) => {
          const { id, place } = activity;
          const state = stateOf(page, activity);
          return (
            <li key={id}>
              <button
                class={state}
                data-id={id}
                aria-current={activity === next ? "step" : undefined}
                onClick={() => page.apply(enter(id))}
              >
                <span class="stone">
                  {place?.label ?? "•"}
                  {activity === next && <Sprite name="tortue" />}
                </span>{" "}
                <span>
                  {activity.title}
                  {place?.note && <small>{` ${place.note}`}</small>}
                </span>
                {state && <span class="unseen">{` (${say(state)})`}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** The other courses that this computer has met. */
function Courses(): JSX.Element | null {
  const page = usePage();
  const { catalogue, courses } = page.state.library;
  const course = courses.find((each) => each === courseOf(page.state));
  if (courses.length === 0 || followsPlatformCourse(page.state)) return null;
  return (
    <div id="courses" class="row">
      <label class="field">
        <span>{say("which-course")}</span>
        <select
          id="course"
          value={course?.id ?? ""}
          onChange={({ currentTarget }) => page.apply(follow(currentTarget.value || null))}
        >
          <option value="">{catalogue.course.title}</option>
          {courses.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {course && page.state.stored.course.get(course.id)?.other && (
        <Button
          class="quiet"
          label={say("other-copy")}
          onPress={() => page.apply(swapCopies(course.id))}
        />
      )}
      {course && (
        <Button
          id="remove-course"
          class="quiet"
          label={say("remove-course")}
          onPress={() => removeCourse(page, course)}
        />
      )}
    </div>
  );
}
