// Firefox and WebKit, through the few WebDriver commands that the jobs need.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { resolve } from "node:path";
import { expect } from "@playwright/test";

const prefs = {
  // Under WebDriver, all files would otherwise share one storage, as they do for no user.
  "security.fileuri.strict_origin_policy": true,
  "browser.download.folderList": 2,
  "browser.download.dir": resolve("test-results/webdriver"),
};

/** With no graphics card, WebKit paints faster by itself than through emulated OpenGL. */
const env = {
  ...process.env,
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
};

export const DRIVERS = {
  Firefox: {
    program: "geckodriver",
    wanted: { "moz:firefoxOptions": { args: ["-headless"], prefs } },
  },
  WebKit: { program: "WebKitWebDriver", wanted: {} },
};

/** WebDriver's characters for the keys that type nothing. */
export const KEYS = {
  backspace: "\ue003",
  tab: "\ue004",
  enter: "\ue007",
  control: "\ue009",
  escape: "\ue00c",
  left: "\ue012",
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request<Value>(method: string, address: string, body?: object): Promise<Value> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, { method, headers, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${address}: ${JSON.stringify(value)}`);
  return value;
}

/** WebDriver does not wait for the page, so a command is repeated until the page takes it. */
function patiently(attempt: () => Promise<unknown>): Promise<void> {
  return expect(attempt).toPass({ timeout: 90_000, intervals: [100] });
}

/** A browser with a new profile. */
export class Browser {
  private constructor(
    private readonly driver: ChildProcess,
    private readonly session: string,
  ) {}

  static async start({ program, wanted }: { program: string; wanted: object }): Promise<Browser> {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", env });
    await once(driver, "spawn");
    try {
      await patiently(() => request("GET", `${address}/status`));
      const { sessionId } = await request<{ sessionId: string }>("POST", `${address}/session`, {
        capabilities: { alwaysMatch: wanted },
      });
      return new Browser(driver, `${address}/session/${sessionId}`);
    } catch (cause) {
      driver.kill();
      throw cause;
    }
  }

  async quit(): Promise<void> {
    await request("DELETE", this.session).finally(() => this.driver.kill());
  }

  private post<Value>(command: string, body: object = {}): Promise<Value> {
    return request("POST", `${this.session}/${command}`, body);
  }

  private async element(selector: string): Promise<string> {
    const found = await this.post<object>("element", { using: "css selector", value: selector });
    return `element/${String(Object.values(found)[0])}`;
  }

  async go(url: string): Promise<void> {
    await this.post("url", { url });
  }

  async reload(): Promise<void> {
    await this.post("refresh");
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await request<string>("GET", `${this.session}/screenshot`), "base64");
  }

  click(selector: string): Promise<void> {
    return patiently(async () => this.post(`${await this.element(selector)}/click`));
  }

  async chooseFile(selector: string, path: string): Promise<void> {
    await this.post(`${await this.element(selector)}/value`, { text: path });
  }

  /** Presses each key in turn where the focus is, with another key held down if one is given. */
  async type(text: string, held = ""): Promise<void> {
    const down = (value: string) => ({ type: "keyDown", value });
    const up = (value: string) => ({ type: "keyUp", value });
    const strokes = [...text].flatMap((key) => [down(key), up(key)]);
    const actions = [...[...held].map(down), ...strokes, ...[...held].map(up)];
    await this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Runs the function in the page, where it sees only its arguments. */
  evaluate<Value>(script: (...args: string[]) => Value, ...args: string[]): Promise<Value> {
    return this.post("execute/sync", { script: `return (${String(script)})(...arguments)`, args });
  }

  /** The value or the text of an element, or null unless it is on the screen. */
  read(selector: string): Promise<string | null> {
    return this.evaluate((selector) => {
      const found = document.querySelector(selector);
      if (!found?.getClientRects().length) return null;
      return "value" in found && found.tagName !== "BUTTON"
        ? String(found.value)
        : found.textContent;
    }, selector);
  }

  async shows(selector: string, text = ""): Promise<void> {
    await patiently(async () => expect(await this.read(selector), selector).toContain(text));
  }
}
