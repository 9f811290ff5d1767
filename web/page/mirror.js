/* exported mirror */

/**
 * Unseen elements that stand for the app's controls. A screen reader reads and works them, and the
 * one that stands for the app's focus has the browser's, which is how text gets typed.
 */
const mirror = new (class {
  #root = byId("mirror");
  /** @type {Map<string, { element: HTMLElement, shown?: MirrorElement }>} */
  #known = new Map();
  /** While the elements are following the app, what happens to them is no news to it. */
  #isFollowing = false;
  #isComposing = false;

  listen() {
    const root = this.#root;
    root.addEventListener("focusin", ({ target }) => this.#act(target, "focus"));
    root.addEventListener("click", ({ target }) => {
      if (!isField(target)) this.#act(target, "click");
    });
    root.addEventListener("compositionstart", () => (this.#isComposing = true));
    root.addEventListener("compositionend", () => (this.#isComposing = false));
    root.addEventListener("focusout", () => (this.#isComposing = false));
    root.addEventListener("input", ({ target }) => {
      if (isField(target)) this.#act(target, ...this.#changes(target));
    });
    canvas.addEventListener("focus", () => {
      if (!this.#isFollowing) loop.send("unfocus");
    });
  }

  isTyping() {
    const focused = document.activeElement;
    return isField(focused) && focused.type !== "range";
  }

  /**
   * Whether Tab should leave the app, so that the keyboard is not trapped in it.
   * @param {boolean} isBackwards
   */
  isAtEnd(isBackwards) {
    const stops = [...this.#root.querySelectorAll("[tabindex]:not([aria-disabled])")];
    const ends = isBackwards ? [canvas, stops[0]] : [stops.at(-1)];
    return ends.some((end) => end === document.activeElement);
  }

  /**
   * @param {MirrorTree} tree
   * @param {boolean} wantsKeyboard whether a phone should show its own
   */
  show({ elements, focus }, wantsKeyboard) {
    const hadFocus = document.hasFocus();
    const gone = new Set(this.#known.keys());
    const keep = (/** @type {MirrorElement} */ { id, children }) => {
      gone.delete(id);
      children.forEach(keep);
    };
    elements.forEach(keep);
    this.#isFollowing = true;
    for (const id of gone) {
      this.#known.get(id)?.element.remove();
      this.#known.delete(id);
    }
    this.#arrange(this.#root, elements);

    const focused = this.#known.get(focus)?.element ?? canvas;
    const inputMode = wantsKeyboard ? "text" : "none";
    if (isField(focused) && focused.inputMode !== inputMode) {
      focused.inputMode = inputMode;
    }
    if (hadFocus && document.activeElement !== focused) focused.focus({ preventScroll: true });
    this.#isFollowing = false;
  }

  /**
   * @param {HTMLElement} parent
   * @param {MirrorElement[]} children
   */
  #arrange(parent, children) {
    const elements = children.map((child) => this.#update(child));
    let next = parent.firstElementChild;
    for (const element of elements) {
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  /** @param {MirrorElement} wanted */
  #update(wanted) {
    const { id, tag, attributes, place, text, isLive, children } = wanted;
    let known = this.#known.get(id);
    if (known?.shown?.tag !== tag) {
      known?.element.remove();
      known = { element: Object.assign(document.createElement(tag), { id }) };
      if (tag !== "div") {
        const unaided = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
        Object.assign(known.element, unaided, { inputMode: "none" });
      }
    }
    const { element, shown } = known;
    this.#known.set(id, { element, shown: wanted });
    for (const name in shown?.attributes) {
      if (!(name in attributes)) element.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(attributes)) {
      if (shown?.attributes[name] !== value) element.setAttribute(name, value);
    }
    if (shown?.place.join() !== place.join()) {
      const [left, top, width, height] = place.map((length) => `${length}px`);
      Object.assign(element.style, { left, top, width, height });
    }
    if (isField(element)) {
      this.#fill(element, wanted);
    } else if (text !== (shown?.text ?? "")) {
      element.textContent = text;
      if (isLive) announce(text);
    }
    this.#arrange(element, children);
    return element;
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {MirrorElement} wanted
   */
  #fill(input, { text, selection }) {
    if (this.#isComposing && input === document.activeElement) return;
    if (input.value !== text) input.value = text;
    if (!selection) return;
    const inUnits = (/** @type {number} */ end) => [...text].slice(0, end).join("").length;
    const [start = 0, end = 0] = selection[1].map(inUnits).sort((a, b) => a - b);
    if (input.selectionStart !== start || input.selectionEnd !== end) {
      input.setSelectionRange(start, end);
    }
  }

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @returns {Deed[]}
   */
  #changes(input) {
    const shown = this.#known.get(input.id)?.shown;
    if (input instanceof HTMLInputElement && input.type === "range") {
      // One step is the app's to take, since its steps land on round numbers.
      const steps = (input.valueAsNumber - Number(shown?.text)) / Number(input.step);
      if (Math.abs(steps) < 1.6) return [steps > 0 ? "increment" : "decrement"];
      return [{ number: input.valueAsNumber }];
    }
    const [text, run] = [input.value, shown?.selection?.[0]];
    const caret = [...text.slice(0, input.selectionEnd ?? undefined)].length;
    return run ? [{ text }, { caret: [run, caret] }] : [{ text }];
  }

  /**
   * @param {EventTarget | null} target
   * @param {Deed[]} deeds
   */
  #act(target, ...deeds) {
    if (this.#isFollowing || !(target instanceof HTMLElement)) return;
    /** @type {PageEvent[]} */
    const events = deeds.map((deed) => ({ act: [target.id, deed] }));
    loop.sendNow(...events);
  }
})();

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/**
 * A screen reader notices only changes in a live region that was there before.
 * @param {string} text
 */
function announce(text) {
  const line = Object.assign(document.createElement("div"), { textContent: text });
  byId("announcer").append(line);
  setTimeout(() => line.remove(), 1000);
}
