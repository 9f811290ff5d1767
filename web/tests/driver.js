// Drives the built page in Chromium. Controls are found by their names, as a screen reader finds
// them, and then worked with a real pointer or finger at their place on the canvas.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions, Frame, Locator, Page } from "playwright-core" */
/** @typedef {{ x: number, y: number }} Place */

const TARGET = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
const PROGRAM = process.env.MATHSLATE ?? join(TARGET, "debug/mathslate");
export const PAGE = process.env.MATHSLATE_PLAYER ?? join(TARGET, "web/mathslate.html");
export const ON_DISK = pathToFileURL(PAGE).href;
/** Only a failure waits this long. */
export const PATIENCE_MS = 120_000;

export const LAPTOP = { viewport: { width: 1280, height: 720 }, locale: "en-GB" };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: "es-ES",
};

/** @param {string[]} flags */
export function launch(...flags) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
}

/**
 * What the desktop program prints.
 * @param {string[]} words
 */
export function desktop(...words) {
  const env = { ...process.env, MATHSLATE_PLAYER: PAGE, LC_ALL: "en_GB.UTF-8", LANGUAGE: "" };
  return execFileSync(PROGRAM, words, { env, encoding: "utf8" }).trim();
}

/**
 * A static host on this machine, with the page at `/mathslate.html`.
 * @param {Record<string, string>} [others] more pages, by their paths
 * @param {Promise<unknown>} [delay] until which it holds back the page's last megabyte
 */
export async function serve(others = {}, delay) {
  const server = createServer(async ({ url = "" }, response) => {
    const body = url === "/mathslate.html" ? readFileSync(PAGE) : Buffer.from(others[url] ?? "");
    response.writeHead(body.length ? 200 : 404, { "Content-Type": "text/html" });
    response.write(body.subarray(0, -1e6));
    await delay;
    response.end(body.subarray(-1e6));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", () => done(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.unref().address());
  return `http://127.0.0.1:${port}/mathslate.html`;
}

/**
 * Tries a check until it stops throwing.
 * @template T
 * @param {() => Promise<T>} check
 */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(150)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/**
 * One user's browser, which notes every request and every error.
 * @param {Browser} browser
 * @param {BrowserContextOptions} device
 */
export async function newUser(browser, device) {
  const context = await browser.newContext(device);
  /** @type {string[]} */
  const complaints = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => complaints.push(String(error.error())));
  // A request that the page's own policy refuses shows here.
  context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  context.on("request", (request) => {
    if (!request.isNavigationRequest()) complaints.push(`asked for ${request.url()}`);
  });
  const open = async (address = ON_DISK) => {
    const tab = new Tab(await context.newPage(), device.hasTouch ?? false);
    await tab.page.goto(address);
    return tab;
  };
  return { context, complaints, open };
}

export class Tab {
  /**
   * @param {Page} page
   * @param {boolean} isTouched
   * @param {Frame} frame that the app is in
   */
  constructor(page, isTouched, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
    this.isTouched = isTouched;
  }

  /**
   * @param {Parameters<Page["getByRole"]>[0]} role
   * @param {string | RegExp} name
   */
  find(role, name) {
    return this.frame.getByRole(role, { name, exact: true }).first();
  }

  /** @param {string | RegExp} words */
  async says(words) {
    await this.frame.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });
  }

  async ready() {
    await this.frame.locator("#mirror [role=figure]").first().waitFor();
  }

  /**
   * A place on a control, once that has stopped moving.
   * @param {Locator} control
   * @param {number} across from 0 at its left to 1 at its right
   */
  async place(control, across = 0.5) {
    const box = await eventually(async () => {
      const before = await control.boundingBox();
      await this.settle();
      assert.deepEqual(await control.boundingBox(), before);
      return before ?? assert.fail("it has no place");
    });
    return { x: box.x + across * box.width, y: box.y + box.height / 2 };
  }

  /** Waits for the frames that an event sets off, and for the mirror to follow them. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done, 150));
    });
  }

  /** @param {Locator} control */
  async press(control) {
    const { x, y } = await this.place(control);
    if (this.isTouched) await this.touch([{ x, y }]);
    else await this.page.mouse.click(x, y);
  }

  /**
   * As a screen reader or dictation would, once the app has given the field its focus.
   * @param {string} name
   * @param {string} text
   */
  async fill(name, text) {
    await this.find("textbox", name).focus();
    await this.settle();
    await this.find("textbox", name).fill(text);
  }

  /** @param {(string | RegExp)[]} names of buttons, to press one after another */
  async choose(...names) {
    for (const name of names) await this.press(this.find("button", name));
  }

  /**
   * Swipes up along the left of a phone's sheet or dialog until the control is in view.
   * @param {Locator} control
   */
  async scrollTo(control) {
    const foot = (this.page.viewportSize()?.height ?? NaN) - 24;
    await eventually(async () => {
      if ((await this.place(control)).y < foot) return;
      await this.touch(...[20, 40, 90, 140, 140].map((up) => [{ x: 24, y: foot - up }]));
      assert.fail("it is out of reach");
    });
    return control;
  }

  /**
   * @param {Locator} slider
   * @param {number} from
   * @param {number} to
   */
  async drag(slider, from, to) {
    const [start, end] = [await this.place(slider, from), await this.place(slider, to)];
    const path = [0, 1, 2, 3, 4].map((at) => ({ x: start.x + ((end.x - start.x) * at) / 4, y: end.y }));
    if (this.isTouched) return this.touch(...path.map((place) => [place]));
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** @param {Place[][]} moments where the fingers are, from going down to coming up */
  async touch(...moments) {
    const session = await this.page.context().newCDPSession(this.page);
    const sent = moments.map((places, index) => {
      const touchPoints = places.map((place, id) => ({ ...place, id }));
      return /** @type {const} */ ({ type: index ? "touchMove" : "touchStart", touchPoints });
    });
    for (const event of sent) {
      const answer = session.send("Input.dispatchTouchEvent", event);
      // Going down does not wait, or a busy machine would make it a long press.
      if (event.type === "touchMove") await answer;
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** @param {() => Promise<unknown>} action */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /**
   * @param {string} name
   * @param {Buffer | string} content
   */
  async drop(name, content) {
    const file = { name, bytes: Buffer.from(content).toString("latin1") };
    await this.page.evaluate(({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes, (it) => it.charCodeAt(0))], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, file);
  }
}
