/** A linear congruential generator: gives a whole number below `limit`. */
export function seeded(state) {
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Makes the app's luck follow from `seed`. Give each phone its own, and call it before `open`. */
export const seedApp = (page, seed) =>
  page.addInitScript(`if (location.protocol !== "about:") {
    // Each load goes its own way, or a reload would make the same rooms and secrets again.
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    const random = (${seeded})(${seed} * 65536 + Number(sessionStorage.loads));
    crypto.getRandomValues = (bytes) => {
      bytes.set(bytes.map(() => random(256)));
      return bytes;
    };
  }`);
