// Downloads, opening and the clipboard, held against the desktop program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LAPTOP, ON_DISK, desktop, eventually } from "./driver.js";
import { LESSON, exported, inScratch, scenario } from "./scenario.js";

/** @import { Tab } from "./driver.js" */

/**
 * @param {Tab} tab
 * @param {string} format
 */
async function exportAs(tab, format) {
  await tab.page.keyboard.press("x");
  await tab.choose(format);
  const file = await tab.download(() => tab.choose("Save the file"));
  await tab.says(`Saved ${file.name}`);
  // A dialog keeps the keys until the frame after it closes.
  await tab.settle();
  return file;
}

/**
 * Follows a link to a setup, and exports it in the last format.
 * @param {Tab} tab
 * @param {string[]} setup
 */
async function exportAgain(tab, setup) {
  await tab.page.goto(ON_DISK + desktop("link", ...setup));
  await tab.settle();
  return tab.download(() => tab.page.keyboard.press("Shift+X"));
}

scenario("the numbers are the desktop's, to the last digit", LAPTOP, async ({ open }) => {
  const tab = await open(ON_DISK + desktop("link", "collisions/arena"));
  await tab.ready();
  await exportAs(tab, "CSV");
  for (const setup of [
    // Thousands of collisions, each of which magnifies any difference.
    ["collisions/arena", "--preset", "gas", "time=120"],
    ["catenary/newton", "length=31.7", "tolerance=1e-12"],
    ["catenary/taylor", "length=19.3"],
  ]) {
    const { bytes } = await exportAgain(tab, setup);
    assert.match(String(bytes), /\d{12}/);
    assert.equal(String(bytes), String(exported("table.csv", ...setup)));
  }
  await exportAs(tab, "LaTeX");
  for (const { id } of JSON.parse(desktop("list", "--json"))) {
    const { bytes } = await exportAgain(tab, [id]);
    assert.equal(String(bytes), String(exported("solution.tex", id)));
  }
});

scenario("a seed asks the desktop's question", LAPTOP, async ({ open }) => {
  const tab = await open();
  await tab.choose("Learn");
  await tab.press(tab.find("tab", /^Practice/));
  const { id, title } = JSON.parse(desktop("practice", "--list", "--json")).at(-1);
  const skill = tab.page.getByRole("button", { name: title }).first();
  await skill.waitFor();
  // The seed is the microsecond of the click, and this one needs more than 32 bits.
  await skill.evaluate((skill) => {
    const [now, request] = [performance.now.bind(performance), requestAnimationFrame];
    performance.now = () => 5e6;
    /** @type {HTMLElement} */ (skill).click();
    performance.now = () => 5e6 + now();
    window.requestAnimationFrame = (draw) => request((time) => draw(5e6 + time));
  });
  const { answer } = JSON.parse(desktop("practice", id, "--seed", "5000000000", "--json"));
  await tab.fill("Your answer", String(answer));
  await tab.page.keyboard.press("Enter");
  await tab.says("That’s right");
});

scenario("every format downloads, and opens again", LAPTOP, async ({ open }) => {
  const tab = await open(ON_DISK + desktop("link", "catenary/rope", "length=14.5"));
  await tab.ready();
  const lengthIn = (/** @type {{ name: string, bytes: Buffer }} */ { name, bytes }) => {
    writeFileSync(inScratch(name), bytes);
    return JSON.parse(desktop("eval", inScratch(name), "--json")).values.length;
  };
  const picture = await exportAs(tab, "PNG");
  assert.equal(picture.name, "catenary-rope.png");
  assert.equal(lengthIn(picture), 14.5);
  assert.equal(lengthIn(await exportAs(tab, "SVG")), 14.5);
  assert.match(String((await exportAs(tab, "PDF")).bytes), /^%PDF-/);
  assert.match(String((await exportAs(tab, "TikZ")).bytes), /\\begin\{tikzpicture\}/);
  const page = await exportAs(tab, "HTML");
  assert.equal(lengthIn(page), 14.5);
  // A browser moves the file's last line break into the body.
  const [own, desktops] = [page.bytes, exported("desktop.html", "catenary/rope", "length=14.5")];
  assert(own.length === desktops.length && own.subarray(0, -20).equals(desktops.subarray(0, -20)));

  await tab.page.keyboard.press("Control+s");
  await tab.fill("File name", "año 2/rope");
  const setup = await tab.download(() => tab.page.keyboard.press("Enter"));
  assert.equal(setup.name, "año 2-rope.toml");
  assert.equal(lengthIn(setup), 14.5);

  await tab.drop("other.png", exported("other.png", "catenary/rope", "length=23"));
  await tab.find("figure", /^A rope 23 long/).waitFor();
  await tab.drop("notes.toml", "Not a setup");
  await tab.says(/^notes.toml:1/);

  await tab.page.goto(ON_DISK + desktop("link", "collisions/distance"));
  await tab.settle();
  await tab.page.keyboard.press("x");
  await tab.choose("GIF");
  await tab.fill("Picture width", "320");
  await tab.fill("Picture height", "200");
  const film = await tab.download(() => tab.choose("Save the file"));
  assert.equal(film.bytes.toString("latin1", 0, 6), "GIF89a");

  await tab.page.goto(pathToFileURL(inScratch(page.name)).href);
  await tab.find("figure", /^A rope 14.5 long/).waitFor();
});

scenario("a worksheet with its key, and a game, download", LAPTOP, async ({ open }) => {
  const tab = await open(ON_DISK + desktop("link", "collisions/distance"));
  await tab.ready();
  await tab.choose("Share", "Worksheet…");
  await tab.fill("Questions", "2");
  await tab.fill("Seed", "77");
  const zip = await tab.download(() => tab.choose("Save with the key"));
  writeFileSync(inScratch(zip.name), zip.bytes);
  const unzipped = (/** @type {string} */ name) =>
    execFileSync("unzip", ["-p", inScratch(zip.name), name]);
  const sheet = ["collisions-distance", "--questions", "2", "--seed", "77", "--paper", "a4"];
  desktop("worksheet", ...sheet, "-o", inScratch("sheet.pdf"));
  const words = (/** @type {Buffer} */ input) => String(execFileSync("pdftotext", ["-", "-"], { input }));
  assert.equal(words(unzipped("worksheet.pdf")), words(readFileSync(inScratch("sheet.pdf"))));
  assert.match(words(unzipped("worksheet-key.pdf")), /Worked solutions/);

  await tab.press(tab.find("radio", "Code"));
  const game = await tab.download(() => tab.choose("Save the game"));
  assert.equal(String(game.bytes).trim(), desktop("code", "collisions/distance", "--game"));
});

scenario("a lesson is opened, added to, exported and kept", LAPTOP, async ({ open }) => {
  const tab = await open();
  // Well before the key, or the browser would not yet hand the chooser over.
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.ready();
  await tab.page.keyboard.press("Control+o");
  await (await chooser).setFiles(LESSON);
  await tab.says("This rope cannot reach");

  const figures = await tab.download(() => tab.choose("Share", /^Export the lesson’s figures/));
  assert.equal(figures.name, "two-ropes.zip");
  writeFileSync(inScratch(figures.name), figures.bytes);
  execFileSync("unzip", ["-q", inScratch(figures.name), "-d", inScratch("figures")]);
  for (const name of ["figures/2-hidden.png", "figures/2-shown.png"]) {
    assert.equal(JSON.parse(desktop("eval", inScratch(name), "--json")).values.length, 21);
  }

  await tab.page.keyboard.press("Shift+L");
  await tab.fill("Title of the step", "Another");
  const longer = await tab.download(() => tab.choose("Save"));
  writeFileSync(inScratch(longer.name), longer.bytes);
  desktop("check", inScratch("lesson.md"));
  assert.match(readFileSync(inScratch("lesson.md"), "utf8"), /## Long enough[^]*## Another/);
  await tab.choose("Done");
  await tab.find("button", /^Step 3: Another/).waitFor();

  await tab.page.reload();
  await tab.choose("Learn");
  await tab.find("button", /^Two ropes, \d of 3 steps/).waitFor();
});

scenario("the clipboard takes a picture, and gives a link", LAPTOP, async ({ open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open();
  await tab.ready();
  await tab.page.keyboard.press("Control+c");
  await eventually(async () => {
    const size = await tab.page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      const picture = item && (await createImageBitmap(await item.getType("image/png")));
      return [picture?.width, picture?.height];
    });
    assert.deepEqual(size, [1920, 1080]);
  });
  const link = desktop("link", "catenary/rope", "length=16", "--base", "https://example.org/m.html");
  await tab.page.evaluate((link) => navigator.clipboard.writeText(link), link);
  await tab.page.keyboard.press("Control+v");
  await tab.find("figure", /^A rope 16 long/).waitFor();
});
