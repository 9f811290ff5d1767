/** The app is WebAssembly, compressed, in base 64. */
function unpackedModule() {
  const text = byId("module").textContent ?? "";
  let bytes = Uint8Array.fromBase64?.(text);
  if (!bytes) {
    const characters = atob(text);
    bytes = new Uint8Array(characters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  }
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} otherwise for an address without a fragment */
function openLink(otherwise) {
  const link = location.hash.slice(1) || otherwise;
  if (link) loop.call((page) => page.openLink(link));
  loop.sendNow();
}

/** @param {Graphics} gl */
function listenToWindow(gl) {
  const remember = () => loop.call((page) => page.remember());
  addEventListener("hashchange", () => openLink(""));
  addEventListener("pagehide", remember);
  // A phone closes a page that is out of sight without a word.
  document.addEventListener("visibilitychange", remember);
  addEventListener("beforeunload", (event) => {
    if (loop.call((page) => page.wouldLoseWork())) event.preventDefault();
  });
  // The Escape that ends the full screen never reaches the page.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) loop.call((page) => page.stopPresenting());
    loop.send();
  });
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => {
    loop.call((page) => page.restoreGraphics(gl));
    loop.send();
  });
}

async function start() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) return showTrouble("old");
  const loading = wasm_bindgen({ module_or_path: unpackedModule() });
  /** @type {WebGLContextAttributes} egui smooths its own edges. */
  const options = { alpha: false, antialias: false, depth: false };
  const gl = canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options);
  await loading;
  if (!gl) return showTrouble("graphics");
  try {
    loop.page = new wasm_bindgen.Page(gl, navigator.languages.join());
  } catch (error) {
    return showTrouble("graphics", error);
  }

  document.documentElement.classList.toggle("embedded", isEmbedded);
  byId("notice").hidden = true;
  // At once, since a canvas is blank from when it is resized until it is drawn on.
  size.watch(() => loop.sendNow());
  listenToWindow(gl);
  listenToPointer();
  listenToKeyboard();
  listenForFiles();
  mirror.listen();
  if (!isEmbedded) canvas.focus();
  openLink(byId("opening").textContent?.trim() ?? "");
}

start().catch((error) => showTrouble("start", error));
