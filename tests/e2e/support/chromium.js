import fs from "node:fs";
import path from "node:path";

/** The first of `names` on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(fs.existsSync);
}

/** `$CHROMIUM`, else the system's, else the one that Playwright downloads. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    // A name that, unlike localhost, is not a secure context.
    "--host-resolver-rules=MAP school.test 127.0.0.1",
  ],
};

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
