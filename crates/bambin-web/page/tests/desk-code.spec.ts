import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CODE, contents, CORRIDOR, Teacher, test, unzip } from "./teacher";

const SOLUTION = CORRIDOR["couloir.solution.scm"];
const HAND_IN = { format: 1, pupil: "Zoé", course: "Sixième B", programs: { couloir: SOLUTION } };

test("the desk locks when she leaves it, and the marks wait", async ({
  visitor: teacher,
  page,
}) => {
  await page.clock.install();
  await page.goto("./");
  await teacher.knock();
  await teacher.chooseCode("abc");
  await expect(teacher.desk).toContainText("trop court");
  for (const easy of ["123456", "14/07/1989", "Azerty1", "aaaaaaaa", "mot de passe"]) {
    await teacher.chooseCode("abc");
    await expect(teacher.desk).not.toContainText("pourrait deviner");
    await teacher.chooseCode(easy);
    await expect(teacher.desk).toContainText("pourrait deviner");
  }
  await teacher.chooseCode(CODE, "craie verte");
  await expect(teacher.desk).toContainText("pas les mêmes");
  const workers = page.workers().length;
  await teacher.chooseCode();
  await teacher.openCourse();
  expect(await teacher.storage()).not.toMatch(/craie|top-secret|Sixième|couloir/);
  const copy = `${teacher.write("copies", { "Zoé.bambin": JSON.stringify(HAND_IN) })}/Zoé.bambin`;

  await teacher.drop(copy);
  await expect(teacher.report).toContainText("Zoé");
  const ways = [
    () => teacher.press("Verrouiller"),
    () =>
      page
        .locator("#tab-game")
        .click()
        .then(() => teacher.knock()),
    () => page.clock.fastForward("16:00"),
  ];
  for (const leave of ways) {
    await leave();
    await teacher.giveCode("1234567");
    await expect(teacher.desk).toContainText("n'ouvre pas");
    await expect(teacher.desk).not.toContainText(/Sixième|Zoé/);
    // One worker holds the reports.
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(workers + 1);
    await teacher.giveCode();
    await teacher.press("3. Corriger");
    await expect(teacher.rows).toContainText("Zoé");
  }

  await teacher.press("Verrouiller");
  await teacher.press("J'ai oublié mon code");
  await teacher.chooseCode("un autre code");
  await teacher.press("3. Corriger");
  await expect(teacher.report).toHaveCount(0);
  await teacher.press("Verrouiller");
  await teacher.giveCode();
  await teacher.press("3. Corriger");
  expect(readFileSync(await teacher.save("Enregistrer le tableau (.csv)"), "utf8")).toContain(
    "Zoé",
  );
  expect(await teacher.storage()).not.toContain("Zoé");

  const questions: string[] = [];
  page.on("dialog", (dialog) => (questions.push(dialog.type()), dialog.accept()));
  await teacher.reload();
  await teacher.reload();
  expect(questions).toEqual(["beforeunload"]);
});

test("a damaged row costs no other course, and is left as it is", async ({ teacher, page }) => {
  await teacher.openCourse();
  await teacher.press("Nouveau cours");
  const keys = [...(await teacher.keys("desk")), ...(await teacher.keys("deskCourse")).slice(1)];
  const [, damaged] = await page.evaluate((keys) => {
    const damage = (key: string) => localStorage.getItem(key)?.replace(/"data":"/, "$&AAAA") ?? "";
    return keys.map((key) => (localStorage[key] = damage(key)));
  }, keys);
  await teacher.reload();
  await expect(teacher.messages).toContainText("Un cours gardé ici est abîmé");
  await expect(teacher.exercises).toHaveCount(3);
  expect(await page.evaluate((key) => localStorage.getItem(key), keys[1] ?? "")).toBe(damaged);
});

test("a full storage never leaves a course under the old code", async ({ teacher, page }) => {
  await teacher.openCourse();
  await teacher.press("Nouveau cours");
  await page.evaluate(() => {
    for (let [size, text] = [1 << 23, ""]; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await teacher.press("Changer de code");
  await teacher.chooseCode("un autre code");
  await expect(teacher.messages).toContainText("Votre code est changé");
  await expect(page.locator("#not-kept")).toHaveCount(0);

  await teacher.type("Titre du cours", "Plus de place");
  await expect(page.locator("#not-kept")).toBeVisible();
  await teacher.press("Changer de code");
  await teacher.chooseCode("un troisième");
  await expect(teacher.desk).toContainText("ne peut pas changer");
  await teacher.reload("un autre code");
  await expect(teacher.courses.locator("option")).toHaveText(["Sixième B", "Cours sans titre"]);
});

test("a forgotten code opens an empty desk, and costs no course", async ({ teacher }) => {
  await teacher.openCourse();
  const archive = await teacher.save("Enregistrer le cours (.zip)");
  await teacher.type("Titre du cours", "Jamais enregistré");
  await teacher.press("Verrouiller");
  await teacher.press("J'ai oublié mon code");
  await teacher.chooseCode("un autre code");
  await expect(teacher.courses.locator("option")).toHaveText(["Cours sans titre"]);

  await teacher.press("Changer de code");
  await teacher.chooseCode(CODE);
  await expect(teacher.desk).toContainText("pas disponible");
  await teacher.chooseCode("un troisième");
  await teacher.press("Verrouiller");
  await teacher.drop(archive);
  await teacher.giveCode("un autre code");
  await expect(teacher.desk).toContainText("s'ouvrira ensuite");
  await teacher.giveCode("un troisième");
  await teacher.agree("Continuer le même cours");
  await expect(teacher.courses.locator("option")).toHaveText(["Sixième B"]);
  await teacher.reload();
  await expect(teacher.courses.locator("option")).toHaveText(["Jamais enregistré"]);
});

test("trying a course as a pupil leaves nothing behind", async ({ teacher, page }) => {
  await teacher.openCourse();
  const before = await teacher.storage();
  await teacher.press("2. Distribuer");
  await teacher.press("Essayer comme un élève");
  await teacher.desk.getByRole("button", { name: "couloir" }).click();
  await page.getByRole("textbox", { name: "programme" }).press("ControlOrMeta+a");
  await page.keyboard.insertText("(tant-que (peut-avancer?) (avancer))");
  await teacher.press("Lancer");
  await expect(teacher.desk.locator("#notice .success")).toBeVisible();
  await teacher.press("Retour au Bureau");
  await expect(teacher.button("Créer le lien")).toBeVisible();
  expect(await teacher.storage()).toBe(before);
});

test("a second tab needs the code, then follows her edits", async ({ teacher, context }, info) => {
  await teacher.openCourse();
  const other = new Teacher(await context.newPage(), info);
  await other.page.goto("./");
  await other.knock();
  await other.giveCode();
  await other.press("Retirer « Le grand pont » du cours");
  await expect(teacher.exercises).toHaveCount(2);
  await teacher.press("Annuler");
  await expect(other.exercises).toHaveCount(3);

  await other.press("Effacer de cet ordinateur");
  await teacher.press("Verrouiller");
  await expect(other.desk).toContainText("Le Bureau est verrouillé");
  await expect(other.page.getByRole("dialog")).toHaveCount(0);
  await teacher.giveCode();
  await expect(teacher.exercises).toHaveCount(3);
  await expect(other.desk).toContainText("Le Bureau est verrouillé");

  await other.giveCode();
  await other.press("Changer de code");
  await other.chooseCode("un autre code");
  await teacher.giveCode();
  await expect(teacher.desk).toContainText("n'ouvre pas");
  await teacher.giveCode("un autre code");
  await expect(teacher.exercises).toHaveCount(3);
});

test("a drawing stops, and is kept, when another tab abandons its form", async ({
  teacher,
  context,
}, info) => {
  await teacher.press("Créer un exercice");
  await teacher.press("Dessiner le départ");
  await teacher.drawApple();
  const other = new Teacher(await context.newPage(), info);
  await other.page.goto("./");
  await other.knock();
  await other.giveCode();
  await other.press("Abandonner");
  await expect(teacher.messages).toContainText("fermé dans un autre onglet");
  await teacher.restore("départ dessiné");
  await teacher.press("Dessiner le départ");
  await expect(teacher.page.locator("#description")).toContainText("pomme");
});

test("courses from before the code go to the first one", async ({ visitor: teacher, page }) => {
  const released = readFileSync("../../../tests/released/76b095f/page/storage.json", "utf8");
  const binder = { id: "a1", revision: 4e9, title: ["Format 2"], files: CORRIDOR };
  const chapters = [{ title: [], names: ["couloir.scm"] }];
  const unfinished = { kind: "text", name: "couloir.scm", files: { "couloir.scm": "(exer" } };
  const later = JSON.stringify({ format: 9 });
  const old = {
    ...(JSON.parse(released) as Record<string, string>),
    "bambin:2:desk/course/1-a": JSON.stringify({
      format: 2,
      binder: { ...binder, chapters },
      unfinished,
    }),
    "bambin:2:desk/course/2-b": later,
    "bambin:2:desk/course/3-c": JSON.stringify({
      format: 1,
      binder: { title: ["Encore vide"], chapters: [{ title: [], names: [] }], files: {} },
    }),
  };
  await page.goto("icon.svg");
  await page.evaluate((old) => void Object.assign(localStorage, old), old);
  await page.goto("./");
  await teacher.knock();
  await expect(teacher.desk).toContainText("seront rangés sous ce code");
  await teacher.chooseCode();
  await expect(teacher.messages).toContainText("Un cours gardé ici est abîmé");
  const left = await page.evaluate(() => Object.entries(localStorage));
  expect(left.filter(([key]) => key.includes(":2:desk"))).toEqual([
    ["bambin:2:desk/course/2-b", later],
  ]);
  expect(await teacher.storage()).not.toMatch(/top-secret|À écrire demain/);

  const plan = async () => {
    await teacher.press("Abandonner");
    return contents(unzip(await teacher.save("Enregistrer le cours (.zip)")))["cours.scm"];
  };
  await teacher.reload();
  await expect(page.getByLabel("Consigne")).toHaveValue("À écrire demain.");
  await expect(page.getByAltText("Le monde au départ")).toBeVisible();
  expect(await plan()).toMatch(/identifiant "Sixième, été".*Year 7.*vue blocs.*2-frise/s);
  await expect(teacher.desk.getByText("Vérifié")).toHaveCount(2);
  await teacher.courses.selectOption("Format 2");
  await expect(page.getByLabel("couloir.scm")).toHaveValue("(exer");
  expect(await plan()).toMatch(/identifiant "a1"\)\s+\(revision 4000000000\)/);
  await teacher.press("Nouveau cours");
  await expect(teacher.courses).toContainText("Encore vide");

  await teacher.press("Verrouiller");
  await teacher.press("J'ai oublié mon code");
  await teacher.chooseCode("un autre code");
  await expect(teacher.courses.locator("option")).toHaveText(["Cours sans titre"]);
});
