/* exported listenToKeyboard, modifiersOf, keyboard */

const NAMED_KEYS = /^(Arrow\w+|Page\w+|Home|End|Tab|Enter|Escape|Backspace|Delete)$/;
/** With Ctrl or Cmd. Those for the clipboard come as events of their own. */
const COMMAND_KEYS = /^[osyz]$/i;
const EDITING_KEYS = /^(a|Arrow\w+|Home|End|Backspace|Delete)$/i;

const keyboard = {
  /** A pinch on a touchpad comes as a wheel with Ctrl, though no key is down. */
  holdsCtrl: false,
};

/**
 * @param {KeyboardEvent | MouseEvent} event
 * @returns {PageEvent}
 */
function modifiersOf({ altKey, ctrlKey, shiftKey, metaKey }) {
  return { modifiers: [altKey, ctrlKey, shiftKey, metaKey] };
}

/**
 * Any other key is the browser's.
 * @param {KeyboardEvent} event
 */
function isForApp({ key: typed, code, altKey, ctrlKey, shiftKey, metaKey, isComposing }) {
  if (isComposing) return false;
  // By its place, for a keyboard with another alphabet.
  const key = /^[^ -~]$/.test(typed) && /^Key.$/.test(code) ? code.slice(3) : typed;
  if (altKey) return key.startsWith("Arrow") && document.activeElement !== canvas;
  if (ctrlKey || metaKey) {
    if (shiftKey && /^[aosy]$/i.test(key)) return false;
    return COMMAND_KEYS.test(key) || (mirror.isTyping() && EDITING_KEYS.test(key));
  }
  if (key === "Tab") return !mirror.isAtEnd(shiftKey);
  return key.length === 1 || NAMED_KEYS.test(key);
}

function listenToKeyboard() {
  /** @type {Map<string, string>} By its code, the name with which each key went down. */
  const down = new Map();
  /** @returns {PageEvent[]} */
  const release = (/** @type {string[]} */ ...codes) =>
    codes.flatMap((code) => {
      const name = down.get(code);
      down.delete(code);
      return name ? [{ key: [name, code, false] }] : [];
    });

  addEventListener("keydown", (event) => {
    const { key, code, ctrlKey, metaKey } = event;
    if (!loop.page || key === undefined) return;
    if (key === "Control") keyboard.holdsCtrl = true;
    if (!isForApp(event)) return loop.send(modifiersOf(event));
    down.set(code, key);
    /** @type {PageEvent[]} */
    const events = [modifiersOf(event), { key: [key, code, true] }];
    const isText = key.length === 1 && !ctrlKey && !metaKey;
    // In a field the browser types it, with its accents and suggestions, and the mirror reports it.
    if (!(isText && mirror.isTyping())) {
      event.preventDefault();
      if (isText) events.push({ text: key });
    }
    // A Mac does not tell when a key comes up while Cmd is down.
    loop.sendNow(...events, ...(metaKey ? release(code) : []));
  });
  addEventListener("keyup", (event) => {
    keyboard.holdsCtrl &&= event.ctrlKey;
    loop.send(modifiersOf(event), ...release(event.code));
  });
  addEventListener("focus", () => loop.send({ windowFocus: true }));
  addEventListener("blur", () => {
    keyboard.holdsCtrl = false;
    const none = modifiersOf(new MouseEvent("blur"));
    loop.send(none, ...release(...down.keys()), { windowFocus: false });
  });

  for (const kind of /** @type {const} */ (["copy", "cut"])) {
    document.addEventListener(kind, (event) => {
      if (!loop.page || event.defaultPrevented) return;
      event.preventDefault();
      loop.sendNow(kind);
    });
  }
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain").replaceAll("\r\n", "\n");
    if (text) loop.sendNow({ paste: text });
  });
}
