// Homework without an LMS: handed out from the page, handed in on a phone, and read in the page.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { LAPTOP, ON_DISK, PHONE, desktop, serve } from "./driver.js";
import { HOMEWORK, legs } from "./homework.js";
import { exported, inScratch, scenario } from "./scenario.js";

const STORED = join(dirname(HOMEWORK), "1");

scenario("the page hands out what the desktop does", LAPTOP, async ({ open }) => {
  const tab = await open();
  await tab.ready();
  await tab.drop("lesson.md", readFileSync(HOMEWORK));
  await tab.says("Two legs");
  await tab.choose("Share", /^Hand out/);
  const { name, bytes } = await tab.download(() => tab.choose("Save as one file"));
  writeFileSync(inScratch(name), bytes);
  assert.equal(desktop("link", inScratch(name)), desktop("link", HOMEWORK));
  const student = await open(pathToFileURL(inScratch(name)).href);
  await student.says("Two legs");
  assert.equal(await student.page.title(), "From point to point — Mathslate");
});

scenario("two students hand in from one phone", { ...PHONE, locale: "en-GB" }, async ({ open }) => {
  exported("homework.html", HOMEWORK);
  const tab = await open(pathToFileURL(inScratch("homework.html")).href);
  const tap = async (/** @type {string} */ name) => tab.press(await tab.scrollTo(tab.find("button", name)));
  await tap("Next");
  const [x, y] = await legs(tab);
  await tab.press(await tab.scrollTo(tab.find("textbox", "Your answer")));
  await tab.choose(...String(x + y), "Enter");
  await tab.says("round the corner");

  await tab.page.reload();
  await tab.choose("It’s me");
  assert.deepEqual(await legs(tab), [x, y]);
  mkdirSync(inScratch("in"));
  for (const student of ["Ñ Ü", "=2"]) {
    await tap("Hand in");
    await tab.press(tab.find("textbox", "Your name"));
    await tab.settle();
    await tab.page.keyboard.insertText(student);
    const { name, bytes } = await tab.download(() => tap("Save the file"));
    writeFileSync(inScratch(`in/${name}`), bytes);
    await tab.says("Saved");
    await tap("Next student");
    await tab.says("Two legs");
  }
  desktop("results", inScratch("in"), "-o", inScratch("class.csv"));
  const table = readFileSync(inScratch("class.csv"), "utf8");
  assert.match(table, /^"'=2",0,"not reached".*\r\n"Ñ Ü",0,"tried".*round the corner/m);
});

scenario("a dropped folder, chosen files and pasted codes make the desktop's table", LAPTOP, async ({ open, context }) => {
  const [first, second, code] = ["first.json", "second.json", "code.txt"].map((it) => join(STORED, it));
  mkdirSync(inScratch("class/one"), { recursive: true });
  writeFileSync(inScratch("class/one/result.json"), readFileSync(first ?? ""));
  writeFileSync(inScratch("class/torn.json"), "{");
  const withFolder = async (/** @type {string} */ address) => {
    const tab = await open(address);
    await tab.ready();
    const session = await context.newCDPSession(tab.page);
    const data = { items: [], files: [inScratch("class")], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
    }
    await tab.says("From point to point: 1 student");
    await tab.says("torn.json");
    return tab;
  };
  // As in Firefox and Safari, which have no handles.
  await context.addInitScript(`if (location.host) delete DataTransferItem.prototype.getAsFileSystemHandle`);
  await (await withFolder(await serve())).page.close();
  const tab = await withFolder(ON_DISK);

  const chooser = tab.page.waitForEvent("filechooser");
  await tab.choose("Open files…");
  await (await chooser).setFiles([second ?? "", HOMEWORK]);
  await tab.says("2 students");
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, readFileSync(code ?? "", "utf8"));
  await tab.says("3 students");

  const { bytes } = await tab.download(() => tab.choose("Save as CSV"));
  desktop("results", inScratch("class/one"), second ?? "", code ?? "", "-o", inScratch("stored.csv"));
  assert.equal(bytes.toString(), readFileSync(inScratch("stored.csv"), "utf8"));
});
