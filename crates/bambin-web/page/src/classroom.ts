import { Activities } from "./activities";
import { addCourse, type CourseFiles, findCourse } from "./courses";
import type { Engine } from "./engine";
import type { Catalogue, Syllabus } from "./protocol";
import { NAMELESS, type Pupil, rememberInThisTab, spaceOf } from "./pupils";
import { language, titleOf } from "./texts";

const COURSE = "current-course";

/** Who is working, on which course, and the activities that follow from both. */
export class Classroom {
  pupil = NAMELESS;
  /** The teacher's course that is being followed. Without one, it is ours. */
  course: Syllabus | undefined;
  activities: Activities;
  private catalogueLanguage = language();

  constructor(
    private readonly engine: Engine,
    public catalogue: Catalogue,
  ) {
    this.activities = this.listActivities();
  }

  async seat(pupil: Pupil): Promise<void> {
    this.pupil = pupil;
    rememberInThisTab(pupil);
    await this.reload();
  }

  /** `null` is our own course. */
  async follow(name: string | null): Promise<void> {
    spaceOf(this.pupil).keep(COURSE, name);
    await this.reload();
  }

  async adopt(course: CourseFiles): Promise<void> {
    await this.follow((await addCourse(this.engine, course)).name);
  }

  /** Lists everything again, in the page's language. */
  async reload(): Promise<void> {
    if (this.catalogueLanguage !== language()) {
      this.catalogueLanguage = language();
      this.catalogue = await this.engine.ask("catalogue", {});
    }
    const files = findCourse(spaceOf(this.pupil).recall(COURSE));
    // A stored course that no longer reads must not keep the pupil from all the rest.
    this.course = files ? await this.engine.ask("course", files).catch(() => undefined) : undefined;
    this.activities = this.listActivities();
  }

  private listActivities(): Activities {
    const { entries } = this.catalogue;
    const lessons = this.course?.entries ?? entries.filter(({ place }) => place);
    const others = entries
      .filter(({ place }) => !place)
      .map((entry) => ({ ...entry, title: titleOf(entry) }));
    return new Activities(spaceOf(this.pupil), [...lessons, ...others]);
  }
}
