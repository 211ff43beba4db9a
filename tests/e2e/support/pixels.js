// What is really painted, read from a screenshot.

/** The element's pixels as red, green, blue and alpha, without two at each edge. */
async function pixelsOf(locator) {
  const png = await locator.screenshot();
  return locator.page().evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data, width, height } = pen.getImageData(2, 2, image.width - 4, image.height - 4);
      return { data: [...data], width, height };
    },
    [...png],
  );
}

export async function middleColour(locator) {
  const { data, width, height } = await pixelsOf(locator);
  const start = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
  return data.slice(start, start + 3);
}

/** The ratio of its lightest pixel to its darkest. */
export async function contrast(locator) {
  const lights = (await pixelsOf(locator)).data.filter((_, index) => index % 4 === 1);
  const [least, most] = [Math.min(...lights), Math.max(...lights)].map(
    (light) => (light / 255) ** 2.2 + 0.05,
  );
  return most / least;
}
