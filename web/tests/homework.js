// Working through the lesson that the homework tests hand out.

import { join } from "node:path";

/** @import { Tab } from "./driver.js" */

export const HOMEWORK = join(import.meta.dirname, "../../tests/data/homework/lesson.md");

/**
 * The student's own numbers, from the words of the second step's question.
 * @param {Tab} tab
 * @returns {Promise<[number, number]>}
 */
export async function legs(tab) {
  const words = await tab.frame.locator("#mirror").getByText("How far is it").first().textContent();
  const [x = NaN, y = NaN] = (words?.match(/[3-9]/g) ?? []).map(Number);
  return [x, y];
}

/**
 * @param {Tab} tab
 * @param {number} number
 * @param {string} reply
 */
export async function answer(tab, number, reply) {
  await tab.fill("Your answer", number.toFixed(3));
  await tab.page.keyboard.press("Enter");
  await tab.says(reply);
}
