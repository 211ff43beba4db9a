// What tools/site supplies when it bundles these scripts.

declare const APP_SCRIPT: string;
declare const APP_WASM: string;
declare const QR_SCRIPT: string;
/** The text of `style/app.css`. */
declare const APP_STYLES: string;
/** Each file of `style/pictures` as a `<symbol>`, by its name. */
declare const PICTURES: Record<string, string>;
/** The game page's markup, by language code. */
declare const GAME_PAGES: Record<string, string>;
/** Whether this is a debug build. */
declare const IS_DEV: boolean;
/** Each language's file of messages, by language code. */
declare const CATALOGUES: Record<string, { file: string; length: number }>;
/** Each language's `loader_` messages, by language code. */
declare const LOADER_WORDS: Record<string, Record<string, string>>;
/** The release's name, and the integrity hash of each of its files but the page. */
declare const RELEASE: { id: string; files: Record<string, string> };

declare module "katakut:wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

interface EarlyPage {
  page: HTMLElement;
  /** The taps that wait for the app, by their controls' selectors. */
  taps: Map<string, { tap: MouseEvent; isWayOut: boolean }>;
  /** The app is starting, in the page's language as it is now. */
  isClosing: boolean;
}

interface Window {
  /** Set by `early.js`, if it shows its page. */
  katakutEarly?: EarlyPage;
  /** Set by the loader. Shows a message, or the same one again in the page's language. */
  katakutSay(key?: "starting"): void;
  /** Set by the loader. Gives nothing if the wasm could not be streamed. */
  katakutWasm: Promise<WebAssembly.Module | undefined>;
  /** Set by the loader. Its language's file, by code. Gives nothing if it could not be fetched. */
  katakutCatalogues: Record<string, Promise<Response | undefined> | undefined>;
  /** Set by the loader. Shows what went wrong, with a way to retry. */
  katakutFailed(cause: "failed" | "crashed"): void;
}
