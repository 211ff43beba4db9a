// The script of `404.html`, which a host serves at any address that it does not know.
import { unbend } from "./address.js";

/** The nearest folder above this address that holds the app. */
async function findHome() {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length > 1; folders.pop()) {
    const folder = `${location.origin}${folders.join("/")}/`;
    const response = await fetch(`${folder}manifest.webmanifest`, { method: "HEAD" });
    if (response.ok) return folder;
  }
  return `${location.origin}/`;
}

const withSingleSlashes = location.origin + location.pathname.replace(/\/+/g, "/");
const meant = unbend(location) ?? withSingleSlashes + location.hash;
if (meant.split("#")[0] !== location.origin + location.pathname) {
  location.replace(meant);
} else {
  findHome().then((home) => document.querySelectorAll("a").forEach((link) => (link.href = home)));
}
