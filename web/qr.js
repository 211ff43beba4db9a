// Loaded once the app is playable, since a first match has no use for it.
import { generate } from "lean-qr/nano";

const QUIET_MODULES = 4;

/**
 * A QR code of `text`, as an image's address.
 * @param {string} text
 */
export function draw(text) {
  const code = generate(text);
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1`;
  }
  const [start, side] = [-QUIET_MODULES, code.size + 2 * QUIET_MODULES];
  const box = `${start} ${start} ${side} ${side}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" shape-rendering="crispEdges"><path d="${path}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
