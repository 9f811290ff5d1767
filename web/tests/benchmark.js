// The time to the first frame, and the cost of a frame beside the desktop's, for which it runs
// `cargo bench --bench frame`. Usage: node web/tests/benchmark.js [PART OF A SCENE'S ID | start]

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { LAPTOP, ON_DISK, desktop, eventually, launch, newUser } from "./driver.js";

/** @import { BrowserContext, Page } from "playwright-core" */

const STARTS = 5;
const [filter = ""] = process.argv.slice(2);

/** @param {number[]} values */
function percentile(values, percent = 50) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor(((sorted.length - 1) * percent) / 100)] ?? NaN;
}

/** @param {[string, ...(number | string)[]]} cells */
function report(...[name, ...cells]) {
  const text = cells.map((it) => (typeof it === "number" ? it.toFixed(2) : it).padStart(14));
  console.log(name.padEnd(28) + text.join(""));
}

/**
 * Gives the CPU seconds of the page's thread, and of its whole process.
 * @param {BrowserContext} context
 * @param {Page} page
 */
async function meter(context, page, slowdown = 1) {
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const value = (/** @type {string} */ name) => metrics.find((it) => it.name === name)?.value;
    return { thread: value("ThreadTime") ?? NaN, process: value("ProcessTime") ?? NaN };
  };
}

/**
 * From asking for the file to the end of the first frame, with nothing compiled beforehand.
 * @param {import("playwright-core").Browser} browser
 * @param {number} slowdown
 */
async function firstFrame(browser, slowdown) {
  const { context } = await newUser(browser, LAPTOP);
  await context.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#mirror *")) return;
      performance.mark("drawn");
      observer.disconnect();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const page = await context.newPage();
  const cpu = await meter(context, page, slowdown);
  await page.goto(ON_DISK);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("drawn")[0]?.startTime,
    null,
    { polling: 50 },
  );
  const result = { seconds: Number(await mark.jsonValue()) / 1000, ...(await cpu()) };
  await context.close();
  return result;
}

/**
 * Runs in the page. Drags each slider in view from end to end, on a clock of sixty frames
 * a second that does not wait. As on the desktop, making the event and drawing are left out.
 */
function dragEachSlider() {
  const FRAMES = 240;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const now = Performance.prototype.now.bind(performance);
  let [clock, next] = [performance.now(), /** @type {FrameRequestCallback | null} */ (null)];
  window.requestAnimationFrame = (callback) => ((next = callback), 1);
  performance.now = () => clock;
  const drawing = /^(bind|blend|buffer|clear|colorMask|disable|drawEl|enable|scissor|uniform|use|view)/;
  for (const name of Object.keys(WebGL2RenderingContext.prototype)) {
    if (drawing.test(name)) Object.assign(WebGL2RenderingContext.prototype, { [name]() {} });
  }

  const costs = [];
  for (const slider of document.querySelectorAll("input[type=range]")) {
    const { left, width, top, height, bottom } = slider.getBoundingClientRect();
    if (bottom > innerHeight) continue;
    const send = (/** @type {string} */ type, /** @type {number} */ frame) => {
      const at = { clientX: left + (width * frame) / FRAMES, clientY: top + height / 2 };
      canvas.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, isPrimary: true }));
    };
    send("pointerdown", 1);
    for (let frame = 1; frame <= FRAMES; frame++) {
      send("pointermove", frame);
      const start = now();
      /** @type {FrameRequestCallback | null} */ (next)?.((clock += 1000 / 60));
      costs.push(now() - start);
    }
    send("pointerup", FRAMES);
    // Undone, so that each slider starts from the scene's own values.
    for (const type of ["keydown", "keyup"]) {
      dispatchEvent(new KeyboardEvent(type, { key: "z", code: "KeyZ", ctrlKey: true }));
    }
  }
  return costs;
}

/**
 * Its median milliseconds. Each scene is timed just after the page's, as a machine's speed drifts.
 * @param {string} id
 */
function desktopFrame(id) {
  const words = ["bench", "--quiet", "--bench", "frame", "--", id];
  const table = execFileSync("cargo", words, { cwd: import.meta.dirname, encoding: "utf8" });
  return Number(/, dragging +\d+ +(\S+)/.exec(table)?.[1]);
}

/** @type {{ id: string }[]} */
const scenes = JSON.parse(desktop("list", "--json"));
const browser = await launch();
if (["", "start"].includes(filter)) {
  report("seconds to the first frame", "median", "thread's CPU", "process's CPU");
  for (const slowdown of [1, 4]) {
    /** @type {Awaited<ReturnType<typeof firstFrame>>[]} */
    const runs = [];
    while (runs.length < STARTS) runs.push(await firstFrame(browser, slowdown));
    const kinds = /** @type {const} */ (["seconds", "thread", "process"]);
    const medians = kinds.map((kind) => percentile(runs.map((run) => run[kind])));
    // Chromium slows a thread by keeping it busy, so its CPU time would mean nothing.
    report(`CPU slowed ${slowdown} times`, ...medians.slice(0, slowdown > 1 ? 1 : 3));
  }
}
report("milliseconds a frame", "median", "99th", "mean CPU", "desktop", "ratio");
for (const { id } of scenes.filter((it) => it.id.includes(filter))) {
  const screen = { ...LAPTOP, viewport: { width: 1920, height: 1080 } };
  const { context, open } = await newUser(browser, screen);
  const tab = await open(ON_DISK + desktop("link", id));
  await tab.ready();
  await tab.settle();
  const cpu = await meter(context, tab.page);
  // The browser optimizes what has run often, in the background. That is left to finish.
  await tab.page.evaluate(dragEachSlider);
  await eventually(async () => {
    const { process } = await cpu();
    await sleep(1000);
    assert((await cpu()).process - process < 0.01);
  });
  const before = await cpu();
  const costs = await tab.page.evaluate(dragEachSlider);
  const mean = (1000 * ((await cpu()).thread - before.thread)) / costs.length;
  await context.close();
  const median = desktopFrame(id);
  report(id, percentile(costs), percentile(costs, 99), mean, median, percentile(costs) / median);
}
await browser.close();
