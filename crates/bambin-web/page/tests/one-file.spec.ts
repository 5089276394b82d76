import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { Pupil } from "./pupil";

test("the served folder is at most 2.5 MB compressed, and the one file 4.5 MB", () => {
  const served = readdirSync("dist").filter((file) => file !== "bambin.html");
  const sizes = served.map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2_500_000);
  expect(readFileSync("dist/bambin.html").length).toBeLessThanOrEqual(4_500_000);
});

for (const address of [
  "./",
  ...["bambin", "index"].map((name) => pathToFileURL(`dist/${name}.html`).href),
]) {
  test(`an exercise is solved at ${address.replace(/\/.*\//, "")}`, async ({ page }) => {
    const pupil = new Pupil(page);
    await pupil.arrive(address);
    await pupil.run("(avancer)");
    await expect(pupil.notice.locator(".success")).toBeVisible();
  });
}
