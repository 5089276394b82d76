import type { Page } from "@playwright/test";

export type Point = [number, number];

/** A mouse or a finger. */
export interface Hand {
  press(at: Point): Promise<void>;
  move(to: Point): Promise<void>;
  release(): Promise<void>;
  tap(at: Point): Promise<void>;
  /** Opens the menu of a block. */
  askMenu(at: Point): Promise<void>;
}

export function mouseOn({ mouse }: Page): Hand {
  return {
    press: async (at) => (await mouse.move(...at), mouse.down()),
    move: (to) => mouse.move(...to, { steps: 4 }),
    release: () => mouse.up(),
    tap: (at) => mouse.click(...at),
    askMenu: (at) => mouse.click(...at, { button: "right" }),
  };
}

/** Playwright can only tap, so this speaks to Chromium itself. The context needs `hasTouch`. */
export async function fingerOn(page: Page): Promise<Hand> {
  const screen = await page.context().newCDPSession(page);
  let [x, y] = [0, 0];
  const send = async (type: "touchStart" | "touchMove" | "touchEnd") => {
    const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const press = (at: Point) => (([x, y] = at), send("touchStart"));
  return {
    press,
    async move(to) {
      for (let left = 4; left > 0; left--) {
        [x, y] = [x + (to[0] - x) / left, y + (to[1] - y) / left];
        await send("touchMove");
      }
    },
    release: () => send("touchEnd"),
    tap: (at) => page.touchscreen.tap(...at),
    async askMenu(at) {
      await press(at);
      await page.locator(".blocklyContextMenu").waitFor();
      await send("touchEnd");
    },
  };
}
