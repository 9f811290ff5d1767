/* exported listenToPointer */

/** How far a finger goes sideways before it is clearly not scrolling the page around this one. */
const SIDEWAYS_PIXELS = 10;
const LINE_PIXELS = 40;

/**
 * An embedded page leaves the wheel and upright swipes to the page around it, except from a click
 * or a tap on it until the user goes elsewhere.
 */
function listenToPointer() {
  const { classList } = document.documentElement;
  const isEngaged = () => !isEmbedded || classList.contains("engaged");
  /** @type {PointerEvent | undefined} A touch that may yet turn out to be such a swipe. */
  let undecided;
  /** @type {Map<number, Point>} */
  const pressed = new Map();

  let corner = canvas.getBoundingClientRect();
  /** @returns {Point} */
  const at = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    // Asking makes the browser lay the page out, and the canvas holds still during a drag.
    if (pressed.size === 0) corner = canvas.getBoundingClientRect();
    return [clientX - corner.left, clientY - corner.top];
  };

  /**
   * Every finger is a touch, and the first is the pointer too.
   * @param {PointerEvent} event
   * @param {"start" | "move" | "end"} phase
   */
  const told = (event, phase, place = at(event)) => {
    /** @type {PageEvent[]} */
    const events = phase === "move" ? [] : [modifiersOf(event)];
    const isTouch = event.pointerType === "touch";
    if (isTouch) events.push({ touch: [place, event.pointerId >>> 0, phase] });
    if (!event.isPrimary) return events;
    events.push({ move: place });
    const button = Math.max(0, event.button);
    if (phase !== "move") events.push({ button: [place, button, phase === "start"] });
    if (phase === "end" && isTouch) events.push("leave");
    return events;
  };

  const press = (/** @type {PointerEvent} */ event) => {
    undecided = undefined;
    pressed.set(event.pointerId, at(event));
    classList.add("engaged");
    if (!document.hasFocus()) canvas.focus({ preventScroll: true });
    loop.sendNow(...told(event, "start"));
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (undecided) press(undecided);
    if (event.pointerType === "touch" && !isEngaged()) undecided = event;
    else press(event);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (undecided && Math.abs(event.clientX - undecided.clientX) < SIDEWAYS_PIXELS) return;
    if (undecided) press(undecided);
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, at(event));
    loop.send(...told(event, "move"));
  });
  canvas.addEventListener("pointerup", (event) => {
    if (undecided) press(undecided);
    if (pressed.delete(event.pointerId)) loop.sendNow(...told(event, "end"));
  });
  canvas.addEventListener("pointercancel", (event) => {
    const place = pressed.get(event.pointerId);
    undecided = undefined;
    if (pressed.delete(event.pointerId)) loop.send(...told(event, "end", place));
  });
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "touch") return;
    classList.remove("engaged");
    loop.send("leave");
  });
  addEventListener("blur", () => classList.remove("engaged"));

  // These would move the focus, which is the app's to move, or open the menu for a picture.
  for (const kind of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault());
  }

  const wheel = (/** @type {WheelEvent} */ event) => {
    const isBrowsersZoom = event.metaKey || (event.ctrlKey && keyboard.holdsCtrl);
    if (isBrowsersZoom || !isEngaged()) return;
    event.preventDefault();
    const unit = [1, LINE_PIXELS, innerHeight][event.deltaMode] ?? 1;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey) loop.send({ pinch: Math.exp(-Math.min(Math.max(y, -50), 50) / 100) });
    else loop.send(modifiersOf(event), { wheel: [x, y] });
  };
  canvas.addEventListener("wheel", wheel, { passive: false });

  // Safari's pinch on a touchpad.
  let scale = 1;
  for (const kind of ["gesturestart", "gesturechange"]) {
    canvas.addEventListener(kind, (event) => {
      const now = ("scale" in event && Number(event.scale)) || 1;
      event.preventDefault();
      if (kind === "gesturechange" && pressed.size === 0) loop.send({ pinch: now / scale });
      scale = now;
    });
  }
}
