// Hands a kit's images to the core. wasm/bridge/images.h is the other half.

/**
 * @typedef {{ width: number, height: number, data: Uint8Array | Uint8ClampedArray }} Pixels RGBA, as in ImageData.
 * @typedef {Pixels | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas} KitImage
 */

/**
 * Images by the paths that the kit gives them, or a function that finds one.
 * @template [Image=KitImage]
 * @typedef {Record<string, Image> | ((path: string) => Image | undefined)} Images
 */

/** @param {KitImage} image @returns {Pixels} */
export function pixelsOf(image) {
  if ('data' in image) return image;
  const [width, height] =
    'naturalWidth' in image ? [image.naturalWidth, image.naturalHeight] : [image.width, image.height];
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d'));
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, width, height);
}

/**
 * Answers the module's requests for images, until it is called again.
 * @template Image
 * @param {import('./callbacks.js').Callbacks} callbacks
 * @param {Images<Image> | undefined} images
 * @param {(image: Image) => Pixels} toPixels
 */
export function serveImages(callbacks, images, toPixels) {
  const { module } = callbacks;
  /** @type {(bytes: Uint8Array, widthAt: number, heightAt: number) => number} */
  module.loadImage = (bytes, widthAt, heightAt) =>
    callbacks.answer(() => {
      const path = new TextDecoder().decode(bytes);
      const image = typeof images === 'function' ? images(path) : images && Object.hasOwn(images, path) && images[path];
      if (!image) throw new Error('Give it in the option "images".');
      const { width, height, data } = toPixels(image);
      module.HEAP32[widthAt >> 2] = width;
      module.HEAP32[heightAt >> 2] = height;
      if (data.length !== (width | 0) * (height | 0) * 4) throw new Error('It must have 4 bytes for each pixel.');
      return data;
    });
}
