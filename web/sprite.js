// The page's sprite. It begins with the game page's pictures, and gains each other one as it is
// first drawn, so that a launch reads none that it does not show.

/** @param {string} name a file of `style/pictures` */
export function addPicture(name) {
  if (document.getElementById(`picture-${name}`)) return;
  document.getElementById("sprite")?.insertAdjacentHTML("beforeend", PICTURES[name]);
}
