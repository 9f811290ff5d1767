// Writing a lesson in the page, with a real keyboard.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { LAPTOP, desktop, eventually } from "./driver.js";
import { inScratch, scenario } from "./scenario.js";

scenario("a lesson is typed, outlives a reload and is saved", LAPTOP, async ({ open, context }) => {
  const tab = await open();
  await tab.ready();
  const { keyboard } = tab.page;
  await tab.choose("Learn", "New lesson");
  await tab.press(tab.find("textbox", "Title of the lesson"));
  await keyboard.type("Hip hop");
  const text = tab.find("textbox", "Text of the step");
  await tab.press(text);
  await keyboard.type("Half of these letters are shortcuts, and the line is long enough to wrap.");
  await keyboard.press("Enter");
  await keyboard.type("## El ao pas");
  // A dead key, as a Spanish keyboard has it.
  const session = await context.newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ó" });
  for (let left = 0; left < 6; left++) await keyboard.press("ArrowLeft");
  await keyboard.insertText("ñ");
  await eventually(async () => assert.match(await text.inputValue(), /wrap\.\n## El año pasó$/));

  desktop("export", "collisions/distance", "--size", "320x180", "-o", inScratch("map.png"));
  await tab.drop("map.png", readFileSync(inScratch("map.png")));
  await eventually(async () => assert.match(await text.inputValue(), /!\[map\]/));

  await tab.page.reload();
  await tab.choose("Learn", "Hip hop, not saved");
  const file = await tab.download(() => tab.choose("Save"));
  assert.equal(file.name, "hip-hop.md");
  assert.match(String(file.bytes), /El año pasó[^]*\]: data:image\/png/);
  assert.equal(String(file.bytes).match(/^## /gm)?.length, 1);
  writeFileSync(inScratch(file.name), file.bytes);
  desktop("check", inScratch(file.name));
});
