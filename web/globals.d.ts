// What tools/finish-site.js supplies when it bundles these scripts.

declare const APP_SCRIPT: string;
declare const APP_WASM: string;
declare const QR_SCRIPT: string;
declare const LATER_STYLES: string;
/** Whether this is `make dev`'s debug build. */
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

interface Window {
  /** Set by the loader. Gives nothing if the wasm could not be streamed. */
  katakutWasm: Promise<WebAssembly.Module | undefined>;
  /** Set by the loader. Gives nothing if its language's file could not be fetched. */
  katakutCatalogue: Promise<Response | undefined>;
  /** Set by the loader. Shows what went wrong, with a way to retry. */
  katakutFailed(cause: "failed" | "crashed"): void;
}
