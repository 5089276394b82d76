// The large buttons, which write a line and move the turtle.

import { element, revealStage } from "./shared/dom";
import { attempt, tell } from "./notice";
import { type Key, say } from "./shared/texts";
import type { Workshop } from "./workshop";

export function connectPad(workshop: Workshop): void {
  const append = async (line: string) => {
    workshop.editor.append(line);
    await workshop.showEnd();
  };
  const write = async (line: string) => {
    if (await workshop.catchUp()) await append(line);
  };
  const carry = async (word: string, from: "underfoot" | "topOfBag", otherwise: Key) => {
    if (!(await workshop.catchUp())) return;
    const object = (await workshop.outcome())[from];
    if (object === null) tell("warning", say(otherwise));
    else await append(`(${word} ${object})`);
  };
  const buttons = {
    forward: () => write("(avancer)"),
    left: () => write("(tourner-gauche)"),
    right: () => write("(tourner-droite)"),
    take: () => carry("prendre", "underfoot", "nothing-here"),
    put: () => carry("poser", "topOfBag", "nothing-in-bag"),
    unwrite: () => (workshop.editor.undo(), workshop.showEnd()),
  };
  // Quick presses wait their turn, so that none is lost.
  let turn: Promise<unknown> = Promise.resolve();
  for (const [id, press] of Object.entries(buttons)) {
    element(id).addEventListener("click", () => {
      revealStage();
      const { activity } = workshop;
      const pressed = turn.then(async () => {
        if (workshop.activity !== activity) return;
        await press();
        // A run adds the marks of the worlds to the instructions, which pushes the stage down.
        revealStage();
      });
      turn = pressed.catch(() => undefined);
      attempt(() => pressed);
    });
  }
}
