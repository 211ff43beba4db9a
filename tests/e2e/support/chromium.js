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

/**
 * The same engine at less cost. The whole browser builds a window and its address bar for every
 * phone, which takes longer than most tests do, so its headless shell is preferred.
 */
export const leanLaunchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? launchOptions.executablePath,
  // Drawing in software is quicker than emulating a GPU.
  args: [...launchOptions.args, "--disable-gpu"],
};

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
