/* exported host, listenForFiles */

/** What the app asks of the page. The other side is src/platform/browser/host.rs. */
const host = {
  /** @param {number} milliseconds */
  repaintIn(milliseconds) {
    loop.drawIn(milliseconds);
  },

  hasStorage() {
    try {
      return localStorage.length >= 0;
    } catch {
      return false;
    }
  },

  /** @param {string} key */
  stored(key) {
    return host.hasStorage() ? localStorage.getItem(key) : null;
  },

  /**
   * @param {string} key
   * @param {string} text
   */
  store(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The browser may be asking where to save it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  },

  /** @param {string} accept */
  choose(accept) {
    const input = newChooser();
    // A phone greys out the files whose kind it does not know, ours among them.
    if (!matchMedia("(pointer: coarse)").matches) input.accept = accept;
    input.onchange = input.oncancel = async () => {
      const file = input.files?.[0];
      const bytes = file && (await bytesOf(file));
      input.remove();
      loop.call(() => wasm_bindgen.Page.takeChosen(file?.name, bytes));
      loop.send();
    };
    input.click();
  },

  chooseSeveral() {
    const input = Object.assign(newChooser(), { multiple: true });
    input.onchange = input.oncancel = async () => {
      const files = [...(input.files ?? [])];
      input.remove();
      if (files.length) await handOverChosen(files);
      else loop.call(() => wasm_bindgen.Page.takeChosen());
      loop.send();
    };
    input.click();
  },

  /** @param {string} text */
  copyText(text) {
    // The old way is the only one over plain http, and in a frame that lacks the permission.
    const theOldWay = () => {
      const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      addEventListener("copy", fill, true);
      const isCopied = document.execCommand("copy");
      removeEventListener("copy", fill, true);
      if (!isCopied) warnOfClipboard();
    };
    (async () => navigator.clipboard.writeText(text))().catch(theOldWay);
  },

  /**
   * @param {number} width
   * @param {Uint8Array} rgba
   */
  copyPicture(width, rgba) {
    const image = new ImageData(new Uint8ClampedArray(rgba), width);
    const copy = async () => {
      const sheet = new OffscreenCanvas(width, image.height);
      sheet.getContext("2d")?.putImageData(image, 0, 0);
      await navigator.clipboard.write([new ClipboardItem({ "image/png": sheet.convertToBlob() })]);
    };
    copy().catch(warnOfClipboard);
  },

  /** @param {boolean} isOn */
  setFullscreen(isOn) {
    const change = async () => {
      if (isOn) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    };
    // An iPhone has no full screen, and presents in the page as it is.
    change().catch(() => {});
  },

  address() {
    return /^https?:$/.test(location.protocol) ? location.href.replace(/#.*/, "") : undefined;
  },

  /** @param {string} address */
  openAddress(address) {
    window.open(address, "_blank", "noopener,noreferrer");
  },

  source() {
    pristine.querySelector("#opening")?.replaceChildren();
    return `<!DOCTYPE html>${pristine.outerHTML}`;
  },

  /** @param {string} detail */
  crash(detail) {
    loop.page = undefined;
    showTrouble("crash", detail);
  },
};

function newChooser() {
  document.getElementById("chooser")?.remove();
  const input = document.body.appendChild(document.createElement("input"));
  return Object.assign(input, { id: "chooser", type: "file", hidden: true });
}

function warnOfClipboard() {
  loop.call((page) => page.warnOfClipboard());
  loop.send();
}

/**
 * A file that is too large has none, and one that cannot be read, such as a folder, is empty.
 * @param {File} file
 */
async function bytesOf(file) {
  if (file.size > wasm_bindgen.Page.mostFileBytes()) return undefined;
  return new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

function listenForFiles() {
  const hold = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    loop.holdsFile = event.type === "dragover";
    loop.send();
  };
  addEventListener("dragover", hold);
  addEventListener("dragleave", hold);
  addEventListener("drop", async (event) => {
    hold(event);
    if (event.dataTransfer && isBatch(event.dataTransfer)) return handOverDropped(event.dataTransfer);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    const bytes = await bytesOf(file);
    loop.call((page) => page.takeDropped(file.name, bytes));
    loop.send();
  });
}
