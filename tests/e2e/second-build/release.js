/** A copy of the project with another colour and another wasm, built for a relay elsewhere. */
export const NEXT_COPY = "target/next-release";
export const NEXT_SITE = `${NEXT_COPY}/dist`;
export const NEXT_COLOUR = "rgb(247, 238, 222)";
