// Chat apps and hosts bend links. This is ES5, as the loader is.

/**
 * The address that was meant, if a link's `#` has been escaped or dropped.
 * @param {Location} address
 */
export function unbend(address) {
  var inPath = /^(.*?)\/?(%(?:25)?23.*|\/room\/.*)$/i.exec(address.pathname);
  var inQuery = /%(?:25)?23(?:\/|%(?:25)?2f).*/i.exec(address.search);
  if (address.hash) return undefined;
  if (inPath) return address.origin + asFolder(inPath[1]) + "#" + inPath[2];
  return inQuery ? address.origin + asFolder(address.pathname) + "#" + inQuery[0] : undefined;
}

/**
 * The app's files and its saves are found from its folder, which some hosts give without its
 * slash, and some links with two.
 * @param {string} path
 */
export function asFolder(path) {
  var clean = path.replace(/\/+/g, "/");
  return /(\/|\.html)$/.test(clean) ? clean : clean.replace(/(\/index)?$/, "/");
}
