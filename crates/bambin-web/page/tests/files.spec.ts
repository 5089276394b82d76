import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Pupil, test } from "./pupil";
import { bambin } from "./teacher";

const CITY = "Robot 1 1 E 0\nWall 3 1 E\nBeepers 2 1 5\n";
const MARKUP = "<img src=x onerror=alert(1)>";

test("a .wld and a .gvr open, and earlier work stays", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.write("; mon travail");
  await pupil.open({ "ville.wld": CITY, "tour.gvr": "move\npickbeeper\n" });
  await expect(pupil.description).toContainText("sonnette");
  await pupil.run();
  await expect(page.locator("#bag")).toHaveText("sonnette × 1");
  await page.reload();
  await expect(pupil.editor).toContainText("(avancer)");
  await pupil.visit("Atelier", "workshop");
  await expect(pupil.editor).toHaveText("; mon travail");
});

test("a dropped file opens, and a bad one says where it is wrong", async ({ pupil, page }) => {
  const drop = async (text: string) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "ville.wld"));
      return transfer;
    }, text);
    await pupil.editor.dispatchEvent("drop", { dataTransfer });
  };
  await drop("Robot 1 1 E 0\nWall 3 x E\n");
  await expect(pupil.notice).toContainText("ville.wld, ligne 2");
  await drop(CITY);
  await expect(pupil.description).toContainText("sonnette");
  await expect(pupil.editor).not.toContainText("Robot");
});

test("a teacher's exercise opens with its world, and its text stays text", async ({
  pupil,
  page,
}) => {
  const exercise = `(exercice (format 1) (titre "${MARKUP}") (consigne "Détour ${MARKUP}")
    (preparer (charger-monde "ville.wld")) (but "${MARKUP}" (dans-le-sac? sonnette)))`;
  await pupil.open({ "devoir.scm": Buffer.from(exercise, "latin1"), "ville.wld": CITY });
  await expect(page.locator("#instructions")).toHaveText(`Détour ${MARKUP}`);
  await pupil.run(`(ecrire "${MARKUP}") (avancer) (prendre sonnette)`);
  await expect(page.locator("#goals .met")).toContainText(MARKUP);
  await expect(page.locator("#output")).toHaveText(MARKUP);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a world is edited by mouse and by keyboard, and saved", async ({ pupil, page }) => {
  await pupil.open({ "ville.wld": CITY });
  await expect(pupil.notice).toContainText("ville.wld");
  await pupil.press("Modifier le monde");
  const world = page.getByRole("application");
  // The cursor starts at the top left, on avenue 1 and street 10.
  await expect(world).toBeFocused();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(pupil.description).toContainText("(1, 10)");
  await page.getByLabel("Quel objet").selectOption("sonnette");
  const cell = await page.locator("#cursor").boundingBox();
  if (!cell) throw new Error("the cursor is not shown");
  await page.mouse.dblclick(cell.x + cell.width * 2.5, cell.y + cell.height * 1.5);
  await expect(pupil.description).toContainText("2 sonnettes");
  const saved = await pupil.save(/\.wld/);
  expect(saved).toMatch(/^wall 1 10 E/im);
  expect(saved).toMatch(/^beepers 3 9 2$/im);

  await page.getByLabel("Quel objet").selectOption("pomme");
  await pupil.press("Ajouter au sac");
  await expect(page.locator("#bag")).toHaveText("pomme × 1");
  await pupil.press("Enregistrer");
  await page.getByRole("dialog").getByRole("button", { name: /\.wld/ }).click();
  await expect(pupil.notice.locator(".error")).toContainText("pomme");
  const [description, script] = [
    await pupil.description.textContent(),
    await pupil.save(/en Bambin/),
  ];
  await pupil.visit("Atelier", "free");
  await pupil.open({ "monde.scm": script });
  await expect(pupil.description).toHaveText(description ?? "");
});

test("a link carries the program and its world to another browser", async ({
  pupil,
  page,
  browser,
}) => {
  await pupil.open({ "ville.wld": CITY });
  await expect(pupil.notice).toContainText("ville.wld");
  await pupil.write("(avancer) (prendre sonnette) ; été");
  await pupil.press("Partager");
  await expect(page.locator("#link")).toHaveValue(/#v1\./);

  const friend = new Pupil(await browser.newPage());
  await friend.arrive(await page.locator("#link").inputValue());
  await expect(friend.editor).toHaveText("(avancer) (prendre sonnette) ; été");
  await friend.run();
  await expect(friend.page.locator("#bag")).toHaveText("sonnette × 1");
  await friend.write("; changé");
  await friend.page.reload();
  await expect(friend.editor).toHaveText("; changé");
  await friend.page.close();
});

test("a link that cannot be followed says why", async ({ pupil }) => {
  const link = (text: string) => `./#v1.${deflateSync(text).toString("base64url")}`;
  const links = [
    [link('{"kind":"free"}'), "abîmé"],
    ["./#v3.abc", "plus récente"],
    [link(" ".repeat(5_000_000)), "trop gros"],
    ["./#v1.%%%", "abîmé"],
    ["./#v1", "abîmé"],
  ] as const;
  await pupil.page.setViewportSize({ width: 360, height: 640 });
  for (const [address, reason] of links) {
    await pupil.page.goto(address);
    await expect(pupil.notice).toContainText(reason);
    await expect(pupil.notice).toBeInViewport({ ratio: 1 });
  }
});

test("damaged storage is ignored, and full storage is announced", async ({ pupil, page }) => {
  await page.evaluate(() => {
    localStorage.setItem("bambin:1:own/1", '{"kind":"free","file":3}');
    localStorage.setItem("bambin:1:course/01-premier-pas", "{");
    localStorage.setItem("bambin:2:pupil/1", "[3]");
    localStorage.setItem("bambin:3:pupil/1", '{"name":"Zoé"}');
    localStorage.setItem("bambin:3:course/1", '{"folder":{"title":"","files":{"cours.scm":"("}}}');
    sessionStorage.clear();
  });
  await pupil.arrive("./", "");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await pupil.write("(avancer)");
  await expect(page.getByRole("alert")).toContainText(/ne garde pas.*Rendre mon travail/);
  await pupil.visit("Atelier");
  await pupil.visit("Cours");
  await expect(pupil.editor).toHaveText("(avancer)");
  await expect(page.getByRole("alert")).toBeVisible();
});

test("the link to an exercise holds no solution, and leads its author back to her work", async ({
  pupil,
  browser,
}) => {
  const model = '(monde-final "Là-bas" (repeter 2 (avancer)))';
  await pupil.open({ "deux-pas.scm": `(exercice (format 2) (titre "Deux pas") ${model})` });
  await expect(pupil.notice).toContainText("deux-pas.scm");
  await pupil.write("; mon essai");
  const link = await pupil.link();
  const json = inflateSync(Buffer.from(link.split("#v1.")[1] ?? "", "base64url")).toString();
  expect(json).toContain("monde-final");
  expect(json).not.toContain("avancer");

  await pupil.visit("Atelier");
  await pupil.arrive(link);
  await expect(pupil.editor).toHaveText("; mon essai");

  const friend = new Pupil(await browser.newPage());
  await friend.arrive(link);
  await friend.write("(avancer) (avancer)");
  await friend.run();
  await expect(friend.notice.locator(".success")).toBeVisible();
  await friend.page.close();
});

test("exercises of one name are all handed in, marked and taken up", async ({
  pupil,
  page,
  browser,
}, info) => {
  const walk = (steps: number) =>
    `(exercice (format 2) (titre "Marche ${steps}") (but "Là" (= (car (position)) ${steps})))`;
  const program = (steps: number) => `(repeter ${steps} (avancer))`;
  for (const steps of [1, 2]) {
    await pupil.open({ "marche.scm": walk(steps) });
    await expect(page.locator("#title")).toContainText(`Marche ${steps}`);
    await pupil.write(program(steps));
  }
  const [name, text] = await pupil.handIn();
  mkdirSync(info.outputPath("copies"));
  writeFileSync(info.outputPath("copies", name), text);
  for (const steps of [1, 2]) {
    const [course, notes] = [info.outputPath(`cours${steps}`), info.outputPath(`notes${steps}`)];
    mkdirSync(course);
    writeFileSync(`${course}/marche.scm`, walk(steps));
    expect(bambin("grade", course, info.outputPath("copies"), "-o", notes)).not.toContain(
      "version",
    );
    expect(JSON.parse(readFileSync(`${notes}/classe.json`, "utf8"))).toMatchObject({
      pupils: [{ exercises: { marche: { passed: true } } }],
    });
  }

  const home = new Pupil(await browser.newPage());
  await home.arrive();
  await home.open({ [name]: text });
  await home.page.getByRole("dialog").getByRole("button", { name: /^Oui/ }).click();
  await expect(home.notice).toContainText("2 programmes");
  await home.page.locator("#map").getByRole("button", { name: "marche.scm (2)" }).click();
  await expect(home.editor).toHaveText(program(2));
  await home.press("Activité précédente");
  await expect(home.editor).toHaveText(program(1));
  await home.page.close();
});

test("a course with a faulty exercise gives its fault, and one with no pupils' copy opens only on request", async ({
  pupil,
}) => {
  const plan = { "cours.scm": '(cours (format 1) (chapitre "Un" "a.scm"))' };
  await pupil.open({ ...plan, "a.scm": '(exercice (format 2) (titre "A") (indices "x"))' });
  await expect(pupil.notice).toContainText("indices");
  await expect(pupil.notice).not.toContainText("Ouvert");
  await pupil.open({
    ...plan,
    "a.scm": `(exercice (format 2) (titre "Table") (preparer (define t (delay 1)))
      (but "B" (= (force t) (car (position)))))`,
  });
  await expect(pupil.notice).toContainText(/n'est pas ouvert.*«\st\s»/);
  await expect(pupil.notice).not.toContainText("Ouvert");
  expect(await pupil.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("delay");
  await pupil.press("L'ouvrir tel quel");
  await pupil.press("1 Table");
  await pupil.press("Partager");
  await expect(pupil.page.getByRole("dialog")).toContainText(/pas faire de lien.*«\st\s»/);
});

test("a course that lacks a file says which, and is not stored", async ({ pupil, page }) => {
  await pupil.open({
    "cours.scm": '(cours (format 1) (titre "Sixième"))',
    "a.scm": `(exercice (format 2) (titre "A") (preparer (charger-monde "v.wld")) (monde-final "B" (avancer)))`,
  });
  await expect(pupil.notice).toContainText(/v\.wld.*tous ses fichiers/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("monde-final");
});
