import { writeFileSync, mkdirSync } from "node:fs";
import { PHONE, launch, newUser } from "./driver.js";
const browser = await launch(); let n = 0; mkdirSync("/tmp/l/home/in", {recursive:true});
const { open, complaints, context } = await newUser(browser, { ...PHONE, deviceScaleFactor: 1.5, locale: "en-GB" });
context.setDefaultTimeout(25000);
const tab = await open("file:///tmp/l/home/Documents/Power-lines.html");
const shot = async () => { await tab.settle(); await tab.page.screenshot({ path: `/tmp/l/p_${String(n++).padStart(2,"0")}.png` }); };
const up = () => tab.touch(...[400,430,500,600,600].map((y) => [{x: 24, y}]));
const tap = async (name) => tab.press(await tab.scrollTo(tab.find("button", name)));
try {
for (const [who, how] of [["Begoña Núñez", "right"], ["=Sam", "slip"], ["Li Wei", "shown"]]) {
  const first = how == "right";
  await tab.says("A hanging cable"); if (first) await shot();
  await tap("Next"); await tab.says("poles are"); if (first) await shot();
  const text = await tab.page.locator("#mirror").getByText("poles are").first().textContent();
  const [h, d] = text.match(/\d+/g).map(Number); let lo = 1, hi = 1e4;
  for (let i = 0; i < 80; i++) { const a = (lo + hi) / 2; if (a * (Math.cosh(h / 2 / a) - 1) > d) lo = a; else hi = a; }
  const s = (2 * lo * Math.sinh(h / 2 / lo)).toFixed(1); console.log(who, h, d, s);
  const answer = async (t) => { await tab.press(await tab.scrollTo(tab.find("textbox", "Your answer"))); await tab.settle(); if (first) await shot(); await tab.page.keyboard.press("Control+a"); await tab.page.keyboard.type(t); await tab.page.keyboard.press("Enter"); };
  if (how == "slip") { await answer(String(h)); await shot(); }
  if (how == "shown") await tap("Show the answer"); else await answer(s);
  if (first) await shot();
  await tap("Next");
  if (how != "shown") { if (how == "slip") await tab.press(tab.find("radio", /larger/)); await tab.press(await tab.scrollTo(tab.find("radio", /smaller/))); }
  if (first) await shot();
  await tap(/^(Finish|Next)$/); if (first) await shot();
  await tab.press(tab.find("textbox", "Your name")); await tab.settle(); await tab.page.keyboard.insertText(who);
  const { name, bytes } = await tab.download(() => tap("Save the file")); writeFileSync("/tmp/l/home/in/" + name, bytes); console.log(name, bytes.length);
  if (first) await shot();
  await tap("Next student");
}
} catch (e) { console.log(e.message); await shot(); }
console.log(complaints); await browser.close();
