// The app by touch, at 360 × 640, in Spanish.

import assert from "node:assert/strict";
import { PHONE, desktop, eventually, serve } from "./driver.js";
import { LESSON, scenario } from "./scenario.js";

const ADDRESS = await serve();

scenario("a thumb drags a slider, pinches and downloads", PHONE, async ({ open }) => {
  const tab = await open(ADDRESS + desktop("link", "catenary/rope"));
  const length = tab.find("textbox", /^Longitud/);
  await tab.drag(tab.find("slider", /^Longitud/), 0.5, 0.9);
  const dragged = await eventually(async () => {
    await tab.settle();
    const text = await length.inputValue();
    assert(Number(text.replace(",", ".")) > 15);
    return text;
  });
  const canvas = await tab.page.evaluate(() => {
    const { width, height } = document.querySelector("canvas") ?? {};
    return [width, height, document.documentElement.lang];
  });
  assert.deepEqual(canvas, [720, 1280, "es"]);

  await tab.page.goto("about:blank");
  await tab.page.goto(ADDRESS);
  assert.equal(await length.inputValue(), dragged);

  const ends = [/^Primer extremo de/, /^Segundo extremo de/].map((it) => tab.find("button", it));
  const gap = async () => {
    const [first, second] = await Promise.all(ends.map((end) => tab.place(end)));
    return Math.abs((first?.x ?? NaN) - (second?.x ?? NaN));
  };
  const [before, { x, y }] = [await gap(), await tab.place(tab.find("figure", /cuerda/))];
  const fingers = (/** @type {number} */ apart) => [-apart, apart].map((dx) => ({ x: x + dx, y }));
  await tab.touch(...[36, 34, 32, 30, 27, 24, 21, 18].map(fingers));
  await eventually(async () => assert((await gap()) < 0.75 * before));
  assert.equal(await tab.page.evaluate(() => visualViewport?.scale), 1);

  await tab.choose("Compartir", /^Exportar…/);
  const save = await tab.scrollTo(tab.find("button", "Guardar el archivo"));
  const picture = await tab.download(() => tab.press(save));
  assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");
});

scenario("a question is answered on the app's own keypad", PHONE, async ({ open }) => {
  const tab = await open(ADDRESS + desktop("link", LESSON, "--step", "1"));
  await tab.press(await tab.scrollTo(tab.find("textbox", "Tu respuesta")));
  await tab.choose("1", "0");
  assert.equal(await tab.page.locator("input:focus").getAttribute("inputmode"), "none");
  await tab.choose("Aceptar");
  await tab.says("Correcto");
});
