import jsQR from "jsqr";

/** What a camera would read from this image. */
export async function scan(locator) {
  const pixels = await locator.evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, 200, 200);
    pen.drawImage(image, 0, 0, 200, 200);
    return [...pen.getImageData(0, 0, 200, 200).data];
  });
  return jsQR(Uint8ClampedArray.from(pixels), 200, 200).data;
}
