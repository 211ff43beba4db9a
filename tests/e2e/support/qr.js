import jsQR from "jsqr";

/** What a camera would read from this image. */
export async function scan(locator) {
  const pixels = await locator.evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(400, 400).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, 400, 400);
    pen.drawImage(image, 0, 0, 400, 400);
    return [...pen.getImageData(0, 0, 400, 400).data];
  });
  return jsQR(Uint8ClampedArray.from(pixels), 400, 400).data;
}
