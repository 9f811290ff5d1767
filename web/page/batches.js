/* exported isBatch, handOverChosen, handOverDropped */
// A class's results, dropped or chosen together. The app reads them as one folder.

/** The kinds of file that src/app/files/homework.rs reads in a folder, and its limits. */
const RESULT_NAME = /\.(json|txt|html?|csv|tsv|eml)$/i;
const MOST_DEPTH = 3;
const MOST_FILES = 5000;

/** @typedef {[path: string, file: File | undefined]} Found */
/** @typedef {FileSystemHandle | FileSystemEntry} Held */

/** @param {DataTransfer} dropped */
function isBatch({ items, files }) {
  const hasFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  return hasFolder || (files.length > 1 && [...files].some(({ name }) => RESULT_NAME.test(name)));
}

/** @param {File[]} files */
function handOverChosen(files) {
  return handOver("files", files.map((file) => [file.name, file]), true);
}

/** @param {DataTransfer} dropped */
async function handOverDropped({ items }) {
  // The items are gone as soon as anything is awaited.
  const tops = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    // Chromium lists no entries for a page that was opened from a disk, and others have no handles.
    const handle = entry?.isDirectory ? item.getAsFileSystemHandle?.().catch(() => null) : null;
    return { entry, file, handle };
  });
  /** @type {Found[]} */
  const found = [];
  for (const { entry, file, handle } of tops) {
    const path = tops.length > 1 ? `${entry?.name}/` : "";
    if (entry?.isDirectory) await gather((await handle) ?? entry, path, 1, found).catch(() => {});
    else if (file) found.push([file.name, file]);
  }
  await handOver(tops[0]?.entry?.name ?? "files", found, false);
  loop.send();
}

/**
 * What cannot be read comes without its file, so that the app names it.
 * @param {Held} folder
 * @param {string} path
 * @param {number} depth
 * @param {Found[]} found
 */
async function gather(folder, path, depth, found) {
  for await (const held of contentsOf(folder)) {
    if (found.length > MOST_FILES) return;
    if (held.name.startsWith(".")) continue;
    const name = path + held.name;
    const isFolder = "kind" in held ? held.kind === "directory" : held.isDirectory;
    if (!isFolder || depth === MOST_DEPTH) found.push([name, await fileOf(held).catch(() => undefined)]);
    else await gather(held, `${name}/`, depth + 1, found).catch(() => found.push([name, undefined]));
  }
}

/**
 * @param {Held} folder
 * @returns {AsyncGenerator<Held>}
 */
async function* contentsOf(folder) {
  if ("kind" in folder) return yield* /** @type {FileSystemDirectoryHandle} */ (folder).values();
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} A browser gives them a hundred at a time. */
    const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!entries.length) return;
    yield* entries;
  }
}

/**
 * @param {Held} held
 * @returns {Promise<File>}
 */
async function fileOf(held) {
  if ("kind" in held) return /** @type {FileSystemFileHandle} */ (held).getFile();
  return new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (held).file(done, fail));
}

/**
 * @param {string} name
 * @param {Found[]} found
 * @param {boolean} isChosen
 */
async function handOver(name, found, isChosen) {
  const read = (/** @type {Found} */ [path, file]) =>
    file && RESULT_NAME.test(path) ? bytesOf(file) : new Uint8Array();
  const contents = await Promise.all(found.map(read));
  loop.call((page) => {
    page.takeBatch(name, isChosen);
    found.forEach(([path], index) => wasm_bindgen.Page.addToBatch(path, contents[index]));
  });
}
