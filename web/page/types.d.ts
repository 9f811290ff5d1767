// What the scripts share with the Rust in src/web.

type Point = [number, number];

type Deed =
  | "focus"
  | "click"
  | "increment"
  | "decrement"
  | { number: number }
  | { text: string }
  | { caret: [string, number] };

type PageEvent =
  | { modifiers: [boolean, boolean, boolean, boolean] }
  | { key: [string, string, boolean] }
  | { text: string }
  | { move: Point }
  | { button: [Point, number, boolean] }
  | "leave"
  | "unfocus"
  | { touch: [Point, number, "start" | "move" | "end"] }
  | { wheel: Point }
  | { pinch: number }
  | "copy"
  | "cut"
  | { paste: string }
  | { windowFocus: boolean }
  | { act: [string, Deed] };

interface FrameInput {
  pixels: Point;
  pixelRatio: number;
  browserZoom: number;
  wantsMirror: boolean;
  seconds: number;
  isApple: boolean;
  hasFocus: boolean;
  holdsFile: boolean;
  events: PageEvent[];
}

interface MirrorElement {
  id: string;
  tag: "div" | "input" | "textarea";
  attributes: Record<string, string>;
  place: [number, number, number, number];
  text: string;
  selection: [string, [number, number]] | null;
  isLive: boolean;
  children: MirrorElement[];
}

interface MirrorTree {
  elements: MirrorElement[];
  focus: string;
}

interface FrameOutput {
  title: string;
  lang: string;
  edge: string;
  cursor: string;
  wantsKeyboard: boolean;
  mirror: MirrorTree | null;
}

type Graphics = WebGL2RenderingContext | WebGLRenderingContext;

declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

declare namespace wasm_bindgen {
  class Page {
    constructor(gl: Graphics, languages: string);
    static work(): boolean;
    static mostFileBytes(): number;
    static takeChosen(name?: string, bytes?: Uint8Array): void;
    static addToBatch(name: string, bytes?: Uint8Array): void;
    frame(input: string): string;
    openLink(link: string): void;
    takeDropped(name: string, bytes?: Uint8Array): void;
    takeBatch(name: string, isChosen: boolean): void;
    remember(): void;
    wouldLoseWork(): boolean;
    stopPresenting(): void;
    warnOfClipboard(): void;
    restoreGraphics(gl: Graphics): void;
  }
}

/** SCORM 1.2's. Each call should answer with text. */
interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

interface Window {
  API?: ScormApi;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

interface FileSystemDirectoryHandle {
  values(): AsyncIterable<FileSystemHandle>;
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
