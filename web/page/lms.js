/* exported lms */

/** The standard's own search stops after this many frames. */
const MOST_FRAMES = 500;

/**
 * A learning management system's SCORM 1.2 API, if the page was opened by one. Nothing is looked
 * for until a handout asks. The other side is src/platform/browser/host.rs.
 */
const lms = new (class {
  /** @type {ScormApi | null | undefined} Missing until it is looked for, and null if there is none. */
  #api;
  #started = 0;
  #isFinished = false;

  /** @param {string} element */
  read(element) {
    if (this.#api === undefined) this.#connect();
    if (!this.#api) return undefined;
    return this.#call((api) => api.LMSGetValue(element)) ?? "";
  }

  /**
   * @param {string} element
   * @param {string} value
   */
  set(element, value) {
    return this.#call((api) => api.LMSSetValue(element, value)) === "true";
  }

  /** After every answer, since a page that is closing may no longer reach the server. */
  commit() {
    this.set("cmi.core.session_time", timespan(performance.now() - this.#started));
    return this.#call((api) => api.LMSCommit("")) === "true";
  }

  #connect() {
    this.#api = findApi() ?? null;
    if (this.#call((api) => api.LMSInitialize("")) !== "true") {
      this.#api = null;
      return;
    }
    this.#started = performance.now();
    addEventListener("pagehide", () => {
      this.commit();
      this.#call((api) => api.LMSFinish(""));
      this.#isFinished = true;
    });
    // Going back in the browser can revive a page whose session is over.
    addEventListener("pageshow", () => this.#isFinished && location.reload());
  }

  /**
   * An LMS may answer with a boolean, or throw.
   * @param {(api: ScormApi) => unknown} action
   */
  #call(action) {
    try {
      return this.#api && !this.#isFinished ? String(action(this.#api) ?? "") : undefined;
    } catch {
      return undefined;
    }
  }
})();

/** In the frames around this one, and then around the window that opened any of them. */
function findApi() {
  const around = framesAround(window);
  const openers = around.flatMap((frame) => (frame.opener ? framesAround(frame.opener) : []));
  return [...around, ...openers].map(apiOf).find(Boolean);
}

/** @param {Window} frame */
function framesAround(frame) {
  const frames = [frame];
  while (frame.parent && frame.parent !== frame && frames.length < MOST_FRAMES) {
    frame = frame.parent;
    frames.push(frame);
  }
  return frames;
}

/** @param {Window} frame */
function apiOf(frame) {
  try {
    return typeof frame.API?.LMSInitialize === "function" ? frame.API : undefined;
  } catch {
    // It belongs to another site.
    return undefined;
  }
}

/**
 * As HHHH:MM:SS.
 * @param {number} milliseconds
 */
function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
