// A SCORM package, unzipped and played against scorm-again's SCORM 1.2 runtime.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LAPTOP, Tab, eventually, serve } from "./driver.js";
import { HOMEWORK, answer, legs } from "./homework.js";
import { exported, inScratch, scenario } from "./scenario.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ calls: string[][], errors: string[], committed: any }} Log */

const RUNTIME = join(import.meta.dirname, "../node_modules/scorm-again/dist/scorm12.min.js");

/**
 * The page that the manifest names, and the manifest.
 * @param {string} lesson
 */
function unzipped(lesson) {
  exported("package.zip", lesson);
  const read = (/** @type {string} */ name) =>
    execFileSync("unzip", ["-p", inScratch("package.zip"), name], { encoding: "utf8", maxBuffer: 1e8 });
  const manifest = read("imsmanifest.xml");
  return { manifest, page: read(/<resource [^>]*href="([^"]+)"/.exec(manifest)?.[1] ?? "") };
}

/** @param {string} page */
async function course(page) {
  const pages = {
    "/lms.html": `<link rel="icon" href="data:,"><body style="margin: 0">`,
    "/between.html": `<link rel="icon" href="data:,"><body style="margin: 0">
      <iframe src="sco.html" style="border: 0; width: 100vw; height: 100vh; display: block"></iframe>`,
    "/sco.html": page,
  };
  return (await serve(pages)).replace("mathslate.html", "");
}

/**
 * Gives the page a runtime that goes on from `cmi`, and notes each call and each error code.
 * @param {Page} page
 * @param {unknown} cmi
 */
async function startRuntime(page, cmi = {}) {
  await page.addScriptTag({ path: RUNTIME });
  await page.evaluate((cmi) => {
    const world = /** @type {any} */ (window);
    const runtime = new world.Scorm12API({});
    runtime.loadFromJSON({ cmi });
    world.log = { calls: [], errors: [] };
    world.API = {};
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      world.API[name] = (/** @type {string[]} */ ...values) => {
        const reply = runtime[name](...values);
        const code = runtime.LMSGetLastError();
        world.log.calls.push([name, ...values]);
        if (code !== "0") world.log.errors.push(`${code} from ${name}(${values})`);
        if (name === "LMSCommit") world.log.committed = runtime.renderCMIToJSONObject().cmi;
        return reply;
      };
    }
  }, cmi);
}

/**
 * Opens the package two frames down, as an LMS's player does.
 * @param {Tab} lms
 * @param {unknown} [cmi]
 */
async function launch(lms, cmi) {
  await startRuntime(lms.page, cmi);
  await lms.page.evaluate(() => {
    const frame = Object.assign(document.createElement("iframe"), { src: "between.html" });
    frame.style.cssText = "border: 0; width: 100vw; height: 100vh; display: block";
    document.body.append(frame);
  });
  const frame = await eventually(async () => lms.page.frame({ url: /sco/ }) ?? assert.fail());
  return new Tab(lms.page, false, frame);
}

/**
 * Checks what holds for any session, and gives what was committed.
 * @param {Page} page
 */
async function endedSession(page) {
  const { calls, errors, committed } = await eventually(async () => {
    /** @type {Log} */
    const log = await page.evaluate("log");
    assert.equal(log.calls.at(-1)?.[0], "LMSFinish");
    return log;
  });
  assert.deepEqual(errors, []);
  for (const [, element, value] of calls.filter(([name]) => name === "LMSSetValue")) {
    const most = element === "cmi.suspend_data" ? 4096 : 255;
    assert.match(value ?? "", new RegExp(`^[ -~]{1,${most}}$`), element);
  }
  return committed;
}

/** @param {Tab} lms */
async function leave(lms) {
  await lms.page.evaluate(() => document.querySelector("iframe")?.remove());
  return endedSession(lms.page);
}

const PACKAGE = unzipped(HOMEWORK);
const SITE = await course(PACKAGE.page);

scenario("a package reports each answer, and resumes from the LMS alone", LAPTOP, async ({ open }) => {
  let lms = await open(`${SITE}lms.html`);
  let tab = await launch(lms);
  await tab.choose("Next");
  const [x, y] = await legs(tab);
  await answer(tab, x + y, "round the corner");
  await answer(tab, Math.hypot(x, y), "That’s right");
  await tab.choose("Next");
  await tab.says("How far across?");
  const first = await leave(lms);
  assert.deepEqual([first.core.lesson_status, first.core.exit], ["incomplete", "suspend"]);
  assert.doesNotMatch(await lms.page.evaluate(() => JSON.stringify(localStorage)), /MSR1/);

  lms = await open(`${SITE}lms.html`);
  tab = await launch(lms, { suspend_data: first.suspend_data, interactions: first.interactions });
  await tab.says("How far across?");
  await answer(tab, x, "That’s right");
  await tab.choose("Next");
  await tab.press(tab.find("radio", /^B\./));
  await tab.choose("Finish");
  await tab.says("have gone to your course");
  const { core, interactions } = await leave(lms);
  assert.deepEqual([core.lesson_status, core.score.raw], ["completed", "83"]);
  assert.deepEqual(
    Object.values(interactions).map((it) => [it.id, it.student_response, it.result]),
    [
      ["step-2-how-far", (x + y).toFixed(3), "wrong"],
      ["step-2-how-far", Math.hypot(x, y).toFixed(3), "correct"],
      ["step-3-how-far-across", x.toFixed(3), "correct"],
      ["step-4-the-longest-side", "b", "correct"],
    ],
  );

  const shape = await lms.page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const [item, resource] = ["item", "resource"].map((name) => xml.querySelector(name));
    return [
      xml.querySelector("parsererror")?.textContent,
      xml.querySelector("schemaversion")?.textContent,
      resource?.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      item?.getAttribute("identifierref") === resource?.getAttribute("identifier"),
    ];
  }, PACKAGE.manifest);
  assert.deepEqual(shape, [undefined, "1.2", "sco", true]);
});

scenario("a lesson of 200 steps, in a window of its own, stays within the limits", LAPTOP, async ({ open, context }) => {
  const [head = ""] = readFileSync(HOMEWORK, "utf8").split("## How far?");
  const question = "```question\nask: How far?\npredict: distance\nhint: Look.\nexplanation: So.\n```";
  const steps = Array.from({ length: 199 }, (_, at) => `## ${"¿Cuánto más? ".repeat(30)}${at}\n\n${question}\n`);
  writeFileSync(inScratch("long.md"), head + steps.join("\n"));
  const lms = await open(`${await course(unzipped(inScratch("long.md")).page)}lms.html`);
  await startRuntime(lms.page);
  const [popup] = await Promise.all([context.waitForEvent("page"), lms.page.evaluate("void open('sco.html')")]);
  const tab = new Tab(popup, false);
  await tab.says("Two legs");
  await tab.choose("Next");
  await tab.fill("Your answer", `${"π+".repeat(100)}1`);
  await popup.keyboard.press("Enter");
  await tab.says("Not quite");
  await popup.keyboard.press("Escape");
  await tab.settle();
  // N reveals an answer, and then goes on.
  for (let count = 0; count < 2 * 199; count++) await popup.keyboard.press("n");
  await eventually(async () => assert.equal(await lms.page.evaluate("log.committed.core.lesson_status"), "completed"));
  await popup.goto("about:blank");
  const { core, interactions } = await endedSession(lms.page);
  assert.deepEqual([core.score.raw, Object.keys(interactions).length], ["0", 200]);
});

scenario("inside another site's frame, the work is handed in by name", LAPTOP, async ({ open }) => {
  const frame = `<iframe src="${SITE}sco.html" width="1200" height="680"></iframe>`;
  const elsewhere = await serve({ "/blog.html": `<link rel="icon" href="data:,">${frame}` });
  const { page } = await open(elsewhere.replace("mathslate", "blog"));
  const tab = new Tab(page, false, page.frame({ url: /sco/ }) ?? assert.fail());
  await tab.choose("Hand in");
  await tab.says("Your name");
});
