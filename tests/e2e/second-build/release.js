/** A copy of the project with one message and one constant changed, built for a relay elsewhere. */
export const NEXT_COPY = "target/next-release";
export const NEXT_SITE = `${NEXT_COPY}/dist`;
export const NEXT_WORDS = "Watch the new bots";
