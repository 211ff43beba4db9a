// Generic Rust compiles to many functions that differ in a few bytes. Brotli stores a repeat more
// cheaply the nearer it is, so putting like beside like takes about 2% off the download.

const [HEADER_BYTES, CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [8, 0, 10, 1];
/** How much a function's likeness to the others still counts once the next has been placed. */
const MEMORY = 0.7;

/**
 * The code of each function that the module defines.
 * @param {Buffer} wasm
 */
function bodiesOf(wasm) {
  let at = HEADER_BYTES;
  const readNumber = () => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      number |= (wasm[at] & 0x7f) << shift;
      if (wasm[at++] < 0x80) return number;
    }
  };
  const readBlock = () => {
    const length = readNumber();
    return wasm.subarray(at, (at += length));
  };
  while (wasm[at++] !== CODE_SECTION) readBlock();
  readNumber();
  return Array.from({ length: readNumber() }, readBlock);
}

/**
 * Every run of four bytes in `body`.
 * @param {Buffer} body
 */
const runsOf = (body) =>
  new Set(Array.from({ length: body.length - 3 }, (_, at) => body.readUInt32LE(at)));

/**
 * The bodies' indexes, each followed by the one that shares the most rare runs with the last few.
 * @param {Buffer[]} bodies
 */
function chain(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  runs.forEach((own, index) => {
    for (const run of own) holders.get(run)?.push(index) ?? holders.set(run, [index]);
  });
  const order = [];
  const left = new Set(bodies.keys());
  let likeness = bodies.map(() => 0);
  while (left.size) {
    const next = [...left].reduce((best, each) => (likeness[each] > likeness[best] ? each : best));
    order.push(next);
    left.delete(next);
    likeness = likeness.map((value) => value * MEMORY);
    for (const run of runs[next]) {
      const others = holders.get(run) ?? [];
      const rarity = Math.log(bodies.length / others.length);
      for (const other of others)
        likeness[other] += rarity / Math.sqrt(runs[other].size * runs[next].size);
    }
  }
  return order;
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const number = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...number(value >> 7)]);

/** @param {Iterable<number>} bytes */
const block = ([...bytes]) => [...number(bytes.length), ...bytes];

/**
 * Gives `wasm`, which has no names, a name for each function: its place in a better order.
 * Binaryen's `--reorder-functions-by-name` then moves them.
 * @param {Buffer} wasm
 */
export function nameByLikeness(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function");
  const order = [
    ...imported.keys(),
    ...chain(bodiesOf(wasm)).map((index) => imported.length + index),
  ];
  const entries = order.flatMap((_, index) => {
    const name = String(order.indexOf(index)).padStart(6, "0");
    return [...number(index), ...block(Buffer.from(name))];
  });
  const names = [FUNCTION_NAMES, ...block([...number(order.length), ...entries])];
  const section = [CUSTOM_SECTION, ...block([...block(Buffer.from("name")), ...names])];
  return Buffer.concat([wasm, Buffer.from(section)]);
}
