// Names the release, and writes the service worker that holds it.
import fs from "node:fs";
import { bundleScript } from "./bundle.js";
import { integrity, shortHash, staged, stagedFiles } from "./staging.js";

/**
 * Lists what is staged now. The page is written too, since it carries the release's name.
 * @param {string} page
 */
export function writeWorker(page) {
  // The system fetches the icons and screenshots itself when it installs the app. One is a notice's too.
  const needed = stagedFiles().filter(
    (name) => name === "icon-192.png" || !/\.(html|png|jpg)$/.test(name),
  );
  const files = Object.fromEntries(
    needed.map((name) => [name, integrity(fs.readFileSync(staged(name)))]),
  );
  const id = shortHash(
    page + JSON.stringify(files) + bundleScript("web/worker.js", { RELEASE: null }),
  );
  const named = page.replace("</title>", `$&<meta name="release" content="${id}">`);
  fs.writeFileSync(staged("index.html"), named);
  fs.writeFileSync(staged("worker.js"), bundleScript("web/worker.js", { RELEASE: { id, files } }));
}
