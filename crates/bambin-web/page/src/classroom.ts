import { Activities } from "./activities";
import { addCourse, allCourses, type CourseFiles } from "./courses";
import type { Engine } from "./engine/engine";
import type { Catalogue, Syllabus } from "./engine/protocol";
import { NAMELESS, type Pupil, rememberInThisTab, spaceOf } from "./pupils";
import { language, titleOf } from "./shared/texts";

const COURSE = "current-course";

/** Who is working, on which course, and the activities that follow from both. */
export class Classroom {
  pupil = NAMELESS;
  /** The teacher's course that is being followed. Without one, it is ours. */
  course: Syllabus | undefined;
  courses: Syllabus[] = [];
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
  async follow(id: string | null): Promise<void> {
    spaceOf(this.pupil).keep(COURSE, id);
    await this.reload();
  }

  async adopt(course: CourseFiles, winsTies = true): Promise<void> {
    await this.follow(await addCourse(this.engine, course, winsTies));
  }

  /** Lists everything again, in the page's language. */
  async reload(): Promise<void> {
    if (this.catalogueLanguage !== language()) {
      this.catalogueLanguage = language();
      this.catalogue = await this.engine.ask("catalogue", {});
    }
    this.courses = await allCourses(this.engine);
    this.course = this.courses.find(({ id }) => id === spaceOf(this.pupil).recall(COURSE));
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
