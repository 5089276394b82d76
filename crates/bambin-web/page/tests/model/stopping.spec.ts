import { expect, test } from "@playwright/test";
import { Engine } from "../../src/engine/engine";
import { spawn } from "./library";

test("a long run keeps entering JavaScript, which is the only place where WebKit ends a worker", async () => {
  const engine = new Engine(spawn, () => "fr");
  const { entries } = await engine.ask("catalogue", {});
  const { kind, file, files } = entries.find((entry) => entry.kind === "free")!;
  const entriesInto = async (turns: number) => {
    let count = 0;
    Object.assign(globalThis, { hasStackRoom: () => ++count > 0 });
    const program = `(repeter ${turns} (+ 1 1))`;
    const setting = { kind, file, files };
    await engine.ask("run", { setting, program, seed: 1, trial: null, answers: [] });
    return count;
  };
  expect(await entriesInto(1_000_000)).toBeGreaterThan((await entriesInto(1)) + 50);
});
