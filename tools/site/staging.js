// The folder in which Trunk puts the site together, and the hashes of what goes there.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const folder = process.env.TRUNK_STAGING_DIR ?? "";
if (!folder) throw new Error("Trunk runs this script. Use `trunk build`.");

/** @param {string} name */
export const staged = (name) => path.join(folder, name);

export const stagedFiles = () => fs.readdirSync(folder);

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content).digest();

/** @param {string | Buffer} content */
export const shortHash = (content) => sha256(content).toString("hex").slice(0, 12);

/** @param {string | Buffer} content */
export const integrity = (content) => `sha256-${sha256(content).toString("base64")}`;

/**
 * Stores `content` under a name that changes whenever it does.
 * @param {string} extension
 * @param {string | Buffer} content
 */
export function writeHashed(extension, content) {
  const name = `app-${shortHash(content)}.${extension}`;
  fs.writeFileSync(staged(name), content);
  return name;
}
