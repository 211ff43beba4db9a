// Shrinks a release's wasm together with the JavaScript glue that wasm-bindgen wrote for it.
// It reads that glue by its layout, which holds because Cargo.toml pins wasm-bindgen.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import esbuild from "esbuild";
import { nameByLikeness } from "./order-functions.js";

const FEATURES = [
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-nontrapping-float-to-int",
  "--enable-reference-types",
  "--enable-sign-ext",
];
// Chosen by the size after brotli, which does better with similar functions left unmerged.
const PASSES = [
  "-Oz",
  "--zero-filled-memory",
  // Rust puts the far end of its stack there.
  "--low-memory-unused",
  "--skip-pass=merge-similar-functions",
  // A browser compiles a function at its first call, with all that has been inlined into it.
  "--one-caller-inline-max-function-size=0",
  "--converge",
  "--gufa",
  "-Oz",
  "--strip-producers",
  "--strip-target-features",
];
// Without these, Binaryen writes looser code than it read.
const FOR_SIZE = ["--optimize-level=2", "--shrink-level=2"];

/** The stream classes, whose code `link-wasm.sh` has dropped. */
const CLASSES = /^export class .*?^}\n.*?\n|^const \w+Finalization = .*?;\n/gms;
const IMPORTS = /^function __wbg_get_imports\(\) {.*?^}/ms;
const ONE_IMPORT = /^ {8}(__wb\w+): (.*?),\n(?= {8}\w| {4}};)/gms;
const PAGE_MODULES = /^import \* as import\d+ .*\n/gm;
const STARTERS = /^export { initSync, .*/m;
// The app always starts from a compiled module, so it needs none of the other ways.
const START = `export default async ({ module_or_path: module }) =>
  __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);`;

/**
 * Rewrites `file` in place.
 * @param {string} file
 * @param {string[]} flags
 */
function wasmOpt(file, flags) {
  execFileSync("wasm-opt", [file, "-o", file, ...FEATURES, ...flags], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** @param {string} file */
function linksOf(file) {
  const module = new WebAssembly.Module(fs.readFileSync(file));
  return {
    imports: WebAssembly.Module.imports(module),
    exports: WebAssembly.Module.exports(module),
  };
}

/**
 * The glue with nothing but what `imports` need, each given under its name in `renamed`.
 * @param {string} glue
 * @param {WebAssembly.ModuleImportDescriptor[]} imports
 * @param {WebAssembly.ModuleImportDescriptor[]} renamed
 */
function trimGlue(glue, imports, renamed) {
  const functions = new Map([...glue.matchAll(ONE_IMPORT)].map(([, name, code]) => [name, code]));
  const entries = imports.map(({ module, name }, index) => {
    const code = module === "katakut:page" ? `page.${name}` : functions.get(name);
    if (!code) throw new Error(`wasm-bindgen's glue has no ${name}`);
    return `${JSON.stringify(renamed[index].name)}: ${code}`;
  });
  const table = `{ ${JSON.stringify(renamed[0].module)}: { ${entries.join(",\n")} } }`;
  const trimmed = glue
    .replace(CLASSES, "")
    .replace(PAGE_MODULES, "")
    .replace(IMPORTS, () => `function __wbg_get_imports() { return ${table}; }`)
    .replace(STARTERS, START);
  const whole = `import * as page from "katakut:page";\n${trimmed}`;
  return esbuild.transformSync(whole, { format: "esm", treeShaking: true }).code;
}

/** How the glue names one of the wasm's exports. */
const EXPORT = /\bwasm\.(\w+)/g;

/**
 * Rewrites both files.
 * @param {string} wasmFile
 * @param {string} glueFile
 */
export function shrinkWasm(wasmFile, glueFile) {
  const glue = fs.readFileSync(glueFile, "utf8");
  wasmOpt(wasmFile, PASSES);
  fs.writeFileSync(wasmFile, nameByLikeness(fs.readFileSync(wasmFile)));
  wasmOpt(wasmFile, [...FOR_SIZE, "--reorder-functions-by-name"]);

  // Each name ends in a hash, which does not compress, and is in both files.
  const long = linksOf(wasmFile);
  wasmOpt(wasmFile, [...FOR_SIZE, "--minify-imports-and-exports-and-modules"]);
  const short = linksOf(wasmFile);
  const exports = new Map(long.exports.map(({ name }, index) => [name, short.exports[index].name]));
  fs.writeFileSync(
    glueFile,
    trimGlue(glue, long.imports, short.imports).replace(
      EXPORT,
      (_, name) => `wasm.${exports.get(name)}`,
    ),
  );
}
