// The SCORM package, in the frame of a platform.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type TestInfo } from "@playwright/test";
import { COURSE, pack, type Student, test } from "./platform";
import { bambin, contents, unzip } from "./teacher";

const DATA = "cmi.suspend_data";

/** A comment that takes about so many characters even when it is compressed. */
function bulk(length: number, seed = ""): string {
  const line = (rank: number) => createHash("sha384").update(`${seed}${rank}`).digest("base64");
  return Array.from({ length: length / 64 }, (_, rank) => `\n; ${line(rank)}`).join("");
}

async function look({ page }: Pick<Student, "page">, info: TestInfo, name: string) {
  await page.screenshot({ path: info.outputPath(`${name}.png`) });
}

async function predict(student: Student, answer: string): Promise<void> {
  await student.enter("calcul");
  await student.frame.getByLabel("Ta prédiction").fill(answer);
  await student.page.keyboard.press("Enter");
  await expect(student.frame.locator("#asking")).toHaveCount(0);
}

test("the desk's package holds no solution, and its score is the mark of bambin grade", async ({
  teacher,
  platform,
  newComputer,
}, info) => {
  const folder = teacher.write("cours", COURSE);
  await teacher.choose("Ouvrir le dossier d'un cours", folder);
  await teacher.agree("Continuer le même cours");
  await expect(teacher.exercises).toHaveCount(6);
  await teacher.press("2. Distribuer");
  const archive = await teacher.save("Enregistrer le paquet SCORM");
  const files = contents(unzip(archive));
  expect(Object.keys(files)).toEqual(["bambin.html", "imsmanifest.xml"]);
  expect(files["bambin.html"]?.includes("Le couloir")).toBe(true);
  expect(files["bambin.html"]?.includes("top-secret")).toBe(false);
  const title =
    "import sys, xml.etree.ElementTree as x; print(x.parse(sys.stdin).findtext('.//{*}item/{*}title'))";
  const input = files["imsmanifest.xml"];
  expect(String(execFileSync("python3", ["-c", title], { input }))).toBe("6e <B> & l'été\n");

  platform.upload(archive);
  const lea = await platform.launch(await newComputer());
  await expect(lea.frame.locator("#map h2")).toHaveText(/Bonjour, Léa Martin/);
  await expect(lea.frame.locator("#welcome, button#who, #tab-desk, #courses")).toHaveCount(0);
  await lea.write("un", "(repeter 2 (avancer))");
  await expect(lea.frame.locator("#share")).toHaveCount(0);
  await lea.write("deux", "(avancer)");
  await lea.write("trois", "(repeter 9 (avancer))");
  await lea.write("couloir", "(repeter 4 (si (peut-avancer?) (avancer)))");
  await lea.write("08-le-grand-pont", "(repeter 3 (avancer)");
  await predict(lea, "12");
  await lea.is("saved");
  await look(lea, info, "saved");
  const axe = new AxeBuilder({ page: lea.page }).include(["iframe", "header"]);
  expect((await axe.analyze()).violations.map(({ id }) => id)).toEqual([]);

  const marks = info.outputPath("notes");
  bambin("grade", folder, await lea.handIn(info.outputPath("lea.bambin")), "--out", marks);
  const { pupils } = JSON.parse(readFileSync(`${marks}/classe.json`, "utf8")) as {
    pupils: [{ name: string; mark: number }];
  };
  expect(pupils[0].name).toBe("Léa Martin");
  expect(pupils[0].mark % 1, "a mark that is not round").toBeGreaterThan(0);
  expect(Number(platform.score())).toBeCloseTo(pupils[0].mark * 5, 9);
  await lea.frame.locator("#tab-free").click();
  await lea.is("apart");
  for (const width of [1190, 1020, 770, 360]) {
    await lea.page.setViewportSize({ width, height: 600 });
    const excess = await lea.frame
      .locator("header")
      .evaluate((it) => it.scrollWidth - it.clientWidth);
    expect.soft(excess, `the header at ${width}`).toBe(0);
  }
});

test("the desk warns of a link that is too long for a portal", async ({ teacher }, info) => {
  const makeLink = async () => {
    await teacher.press("2. Distribuer");
    await teacher.press("Créer le lien");
    await expect(teacher.desk.getByLabel("Le lien du cours")).toHaveValue(/#v2/);
  };
  await teacher.openCourse();
  await makeLink();
  await expect(teacher.desk.getByRole("alert")).toHaveCount(0);
  await teacher.press("1. Préparer");
  const hinted = COURSE["un.scm"].replace("(titre", `(indice "${bulk(4000)}") (titre`);
  const long = teacher.write("long", { "un.scm": hinted });
  await teacher.choose("Ouvrir le dossier d'un cours", long);
  await expect(teacher.exercises).toHaveCount(1);
  await makeLink();
  await expect(teacher.desk.getByRole("alert")).toContainText(/Ce lien fait 4\s\d{3} caractères/);
  await look(teacher, info, "desk");
});

test("two children and two activities on one computer stay apart", async ({
  platform,
  newComputer,
}, info) => {
  const computer = await newComputer();
  const lea = await platform.launch(computer);
  await lea.write("un", "(avancer) ; de Léa");
  await lea.is("saved");
  const hers = await lea.handIn(info.outputPath("lea.bambin"));
  await lea.leave();

  const elsewhere = await platform.launch(computer, { activity: 2 });
  await elsewhere.is("ready");
  await elsewhere.leave();
  // The runtime would end an attempt that has no status as completed.
  await expect.poll(() => platform.record("lea", 2)["cmi.core.lesson_status"]).toBe("incomplete");
  expect(platform.record("lea", 2)).toMatchObject({ [DATA]: "", "cmi.core.score.raw": "" });

  const tom = await platform.launch(computer, { student: "tom" });
  await expect(tom.frame.locator("#who")).toHaveText("Tom <b>Petit</b>");
  await tom.is("ready");
  await tom.frame.locator("#picker").setInputFiles(hers);
  await expect(tom.frame.getByRole("dialog")).toContainText("ne vient pas de ton compte");
  await tom.page.keyboard.press("Escape");
  await tom.write("deux", "(repeter 2 (avancer))");
  await tom.is("saved");
  expect([platform.score("lea"), platform.score("tom")]).toEqual(["14.3", "42.85"]);
});

test("work follows her to another computer and back, and outlasts a new package", async ({
  platform,
  newComputer,
  visitor,
}) => {
  const [school, home] = [await newComputer(), await newComputer()];
  let lea = await platform.launch(school);
  await lea.write("un", "(avancer) ; école 🐢");
  await lea.write("deux", "(repeter 2 (avancer))");
  await lea.is("saved");
  await lea.leave();

  lea = await platform.launch(home);
  await lea.has("un", "; école 🐢");
  await lea.page.frames()[1]?.goto(lea.page.frames()[1]?.url() ?? "");
  await lea.write("un", "; à refaire");
  await lea.is("saved");
  await lea.leave();
  expect(platform.score()).toBe("42.85");

  const plan = COURSE["cours.scm"].replace("(poids 3)", "(poids 6)");
  platform.upload(pack(visitor.write("corrige", { ...COURSE, "cours.scm": plan })));
  lea = await platform.launch(school);
  await lea.has("un", "; à refaire");
  await lea.is("saved");
  expect(platform.record()).toMatchObject({
    "cmi.core.score.raw": "60",
    "cmi.core.lesson_status": "incomplete",
    "cmi.core.exit": "suspend",
  });
  await lea.frame.locator("#undo").click();
  await expect(lea.editor).toContainText("; école 🐢");
});

test("two tabs, and two computers at once, lose nothing", async ({ platform, newComputer }) => {
  const [school, home] = [await newComputer(), await newComputer()];
  const [first, second] = [await platform.launch(school), await platform.launch(school)];
  const away = await platform.launch(home);
  await first.write("un", "(avancer)");
  await predict(first, "12");
  await second.write("deux", "(repeter 2 (avancer))");
  await Promise.all([first.is("saved"), second.is("saved")]);
  expect(platform.score()).toBe("71.45");
  await Promise.all([first.leave(), second.leave()]);

  // It was opened before all that, and cannot know of it.
  await away.write("un", "(reculer)");
  await away.write("couloir", "(tant-que (peut-avancer?) (avancer))");
  await predict(away, "7");
  await away.is("saved");
  await away.leave();

  const lea = await platform.launch(school);
  await expect(lea.frame.locator("#notice")).toContainText(/deux programmes pour .+Marche 1/);
  await lea.is("saved");
  expect(platform.score()).toBe("85.7");
  await lea.enter("un");
  await lea.frame.locator("#undo").click();
  await expect(lea.editor).toHaveText("(reculer)");
});

test("a computer that was left open takes no point, however often it saves", async ({
  platform,
  newComputer,
}) => {
  const [school, home] = [await newComputer(), await newComputer()];
  let forgotten = await platform.launch(home);
  let lea = await platform.launch(school);
  await lea.write("un", "(avancer)");
  await lea.is("saved");
  await lea.leave();
  lea = await platform.launch(school);
  await lea.is("saved");
  await lea.leave();

  await forgotten.write("un", "; un");
  await forgotten.is("saved");
  await forgotten.leave();
  forgotten = await platform.launch(home);
  await forgotten.write("un", "; deux");
  await forgotten.is("saved");
  await forgotten.leave();
  expect(platform.score()).toBe("0");

  lea = await platform.launch(school);
  await expect(lea.frame.locator("#notice")).toContainText(/deux programmes pour .+Marche 1/);
  await lea.is("saved");
  expect(platform.score()).toBe("14.3");
  await lea.leave();

  // With both in sight, she is free to start again.
  lea = await platform.launch(home);
  await lea.has("un", "(avancer)");
  await lea.write("un", "; trois");
  await lea.is("saved");
  await lea.leave();
  lea = await platform.launch(school);
  await lea.has("un", "; trois");
});

test("a refused write and a lost connection are told, and made good", async ({
  platform,
  newComputer,
}, info) => {
  const computer = await newComputer();
  const lea = await platform.launch(computer, { isLikeMoodle: true });
  platform.writes = "dropped";
  await lea.write("un", "(avancer)");
  await lea.is("unsaved");
  await expect(lea.warnings).toContainText("n'a pas confirmé");
  await look(lea, info, "failed");
  platform.writes = "stored";
  await lea.retry();
  await lea.is("saved");
  expect(platform.score()).toBe("14.3");

  await computer.setOffline(true);
  await lea.write("deux", "(repeter 2 (avancer))");
  await lea.is("unsaved");
  await computer.setOffline(false);
  await lea.is("saved");
  await expect(lea.warnings).toHaveCount(0);
  await lea.leave();

  const other = await platform.launch(await newComputer());
  await other.has("un", "(avancer)");
  platform.writes = "refused";
  await other.write("couloir", "(tant-que (peut-avancer?) (avancer))");
  await other.is("unsaved");
  await other.leave();
  expect(platform.score()).toBe("57.15");
  const later = await platform.launch(other.page.context());
  platform.writes = "stored";
  await later.is("saved");
  expect(platform.score()).toBe("71.45");
});

test("a tab that is closed at once sends its last keys", async ({ platform, newComputer }) => {
  const lea = await platform.launch(await newComputer());
  await lea.write("un", "(avancer) ; juste avant");
  await lea.page.close({ runBeforeUnload: true });
  await expect.poll(() => platform.record()[DATA]).toBeTruthy();
  const elsewhere = await platform.launch(await newComputer());
  await elsewhere.has("un", "; juste avant");
  await elsewhere.is("saved");
  expect(platform.score()).toBe("14.3");
});

test("a review sends nothing, and its work counts at the next visit", async ({
  platform,
  newComputer,
}, info) => {
  const computer = await newComputer();
  const lea = await platform.launch(computer, { mode: "review" });
  await lea.write("un", "(avancer)");
  await lea.is("unsaved");
  await expect(lea.warnings).toContainText("en relecture");
  await lea.page.setViewportSize({ width: 390, height: 700 });
  await look(lea, info, "review");
  await lea.leave();
  expect(platform.record()).toEqual({});
  const later = await platform.launch(computer);
  await later.is("saved");
  expect(platform.score()).toBe("14.3");
});

test("with no API the page says so, and a file brings the work back", async ({
  platform,
  newComputer,
}, info) => {
  const computer = await newComputer();
  const lost = await platform.launch(computer, { hasNoApi: true });
  await expect(lost.warnings).toContainText("pas relié à ton compte");
  await look(lost, info, "missing");
  await lost.frame.locator("#pupil-name").pressSequentially("Léa\n");
  await lost.write("un", "(avancer)");
  await expect(lost.frame.locator("#saved")).toHaveCount(0);
  const file = await lost.handIn(info.outputPath("lea.bambin"));

  const lea = await platform.launch(computer);
  await lea.is("ready");
  await lea.frame.locator("#picker").setInputFiles(file);
  await lea.frame.getByRole("button", { name: "Oui, c'est mon travail" }).click();
  await lea.is("saved");
  expect(platform.score()).toBe("14.3");

  // This one was made in the built-in course, which the teacher's has borrowed from.
  const program = readFileSync("../../../worlds/course/08-le-grand-pont.solution.scm", "utf8");
  const work = { format: 1, pupil: "Léa", programs: { "08-le-grand-pont": program } };
  const buffer = Buffer.from(JSON.stringify(work));
  await lea.frame.locator("#picker").setInputFiles({ name: "l.bambin", mimeType: "", buffer });
  await lea.frame.getByRole("button", { name: "Oui, c'est mon travail" }).click();
  await expect.poll(() => platform.score()).toBe("28.55");
});

test("data that is damaged or newer stays as it is, and so does a score", async ({
  platform,
  newComputer,
}) => {
  const computer = await newComputer();
  for (const [data, told] of [
    ["bambin:1:8:abcdefgh", "abîmé"],
    ["bambin:2:whatever", "plus récent"],
  ] as const) {
    Object.assign(platform.record(), { [DATA]: data, "cmi.core.score.raw": "80" });
    const lea = await platform.launch(computer);
    await lea.write("un", `(avancer) ; ${told}`);
    await expect(lea.warnings).toContainText(told);
    await lea.leave();
    expect(platform.record()).toEqual({ [DATA]: data, "cmi.core.score.raw": "80" });
  }
  platform.record()[DATA] = "";
  const lea = await platform.launch(computer);
  await lea.is("saved");
  await lea.has("un", "; plus récent");
  expect(platform.score()).toBe("80");
});

test("what does not fit is named, and still counts on another computer", async ({
  platform,
  newComputer,
}, info) => {
  const school = await newComputer();
  let lea = await platform.launch(school, { refusesPast: 4096 });
  await lea.write("un", "(avancer)");
  await lea.write("deux", `(repeter 2 (avancer))${bulk(6000)}`);
  await lea.is("partly");
  await expect(lea.warnings).toContainText(/pas la place de garder .+2\. Marche 2\W+Tu ne perds/);
  await look(lea, info, "full");
  await lea.leave();

  lea = await platform.launch(await newComputer(), { cutsAt: 4096 });
  await expect(lea.warnings).toContainText(/2\. Marche 2.+sur un autre ordinateur/);
  await lea.write("couloir", `(tant-que (peut-avancer?) (avancer))${bulk(5000, "b")}`);
  await lea.is("partly");
  await expect(lea.warnings).toContainText(/pas la place de garder .+4\. Le couloir/);
  await look(lea, info, "elsewhere");
  expect(platform.score()).toBe("71.45");
  await lea.leave();

  // scorm-again takes 64,000 characters, as Moodle does by default.
  lea = await platform.launch(school);
  await lea.is("saved");
  expect(platform.record()[DATA]?.length).toBeGreaterThan(6000);
  expect(platform.score()).toBe("71.45");
});

test("a worse program that was written apart and does not fit takes no point", async ({
  platform,
  newComputer,
}) => {
  const school = await newComputer();
  const forgotten = await platform.launch(await newComputer(), { refusesPast: 4096 });
  let lea = await platform.launch(school);
  await lea.write("un", "(avancer)");
  await lea.is("saved");
  await lea.leave();

  await forgotten.write("un", "; court");
  await forgotten.is("saved");
  await forgotten.write("un", bulk(6000));
  await forgotten.is("partly");
  await forgotten.leave();

  lea = await platform.launch(school);
  await lea.is("saved");
  expect(platform.score()).toBe("14.3");
});

test("a server that cuts the data in silence is found out at the next visit", async ({
  platform,
  newComputer,
}) => {
  platform.column = 4096;
  const school = await newComputer();
  let lea = await platform.launch(school);
  await lea.write("un", "(avancer)");
  await lea.write("deux", `(repeter 2 (avancer))${bulk(6000)}`);
  await lea.is("saved");
  await lea.leave();

  lea = await platform.launch(school);
  await lea.is("partly");
  await expect(lea.warnings).toContainText(/pas la place de garder .+2\. Marche 2/);
  expect(platform.record()[DATA]?.length).toBeLessThan(4096);
  expect(platform.score()).toBe("57.15");
});
