// The large buttons, which write a line and move the turtle.

import { element } from "./dom";
import { attempt, tell } from "./notice";
import { type Key, say } from "./texts";
import type { Workshop } from "./workshop";

export function connectPad(workshop: Workshop): void {
  const write = async (line: string) => {
    workshop.editor.append(line);
    await workshop.showEnd();
  };
  const carry = async (word: string, object: string | null, otherwise: Key) => {
    if (object === null) tell("warning", say(otherwise));
    else await write(`(${word} ${object})`);
  };
  const buttons = {
    forward: () => write("(avancer)"),
    left: () => write("(tourner-gauche)"),
    right: () => write("(tourner-droite)"),
    take: async () => carry("prendre", (await workshop.outcome()).underfoot, "nothing-here"),
    put: async () => carry("poser", (await workshop.outcome()).topOfBag, "nothing-in-bag"),
    unwrite: () => (workshop.editor.undo(), workshop.showEnd()),
  };
  // Quick presses wait their turn, so that none is lost.
  let turn: Promise<unknown> = Promise.resolve();
  for (const [id, press] of Object.entries(buttons)) {
    element(id).addEventListener("click", () => {
      const { activity } = workshop;
      const pressed = turn.then(() => (workshop.activity === activity ? press() : undefined));
      turn = pressed.catch(() => undefined);
      attempt(() => pressed);
    });
  }
}
