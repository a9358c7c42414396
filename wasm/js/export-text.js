// Draws a PNG's text with real fonts on a 2D canvas: the browser's own, or Skia's in Node.

/**
 * A UcTextLine of core/include/undercroft/export.h, without its text.
 * @typedef {Record<'width' | 'height' | 'x' | 'baseline' | 'size' | 'maxWidth' | 'haloWidth' | 'colour' | 'halo', number>
 *   & { isName: boolean }} TextLine
 *
 * @typedef {object} Typesetter
 * @property {(width: number, height: number) => OffscreenCanvas} createCanvas
 * @property {string} serif Font families, as in CSS.
 * @property {string} sans
 */

// Named through a variable and marked, so that bundlers leave Node's modules out of browser builds.
const NODE_MODULES = ['node:module', 'node:fs'];
const SHIPPED_FONTS = {
  'Undercroft Serif': 'DejaVuSerifCondensed-Italic',
  'Undercroft Sans': 'DejaVuSans',
  'Undercroft Bold': 'DejaVuSans-Bold',
};

/** @returns {Typesetter} */
function browserTypesetter() {
  return {
    createCanvas: (width, height) => new OffscreenCanvas(width, height),
    serif: 'Georgia, serif',
    sans: 'sans-serif',
  };
}

/** @returns {Promise<() => Typesetter>} It finds its packages from this file, or from the bundle that holds it. */
async function prepareNode() {
  const [{ createRequire }, { existsSync }] = await Promise.all(
    NODE_MODULES.map((name) => import(/* @vite-ignore */ /* webpackIgnore: true */ name)),
  );
  // In a CommonJS bundle, esbuild leaves `import.meta` empty and webpack fixes it to the machine that built it.
  const url = import.meta.url;
  return () => nodeTypesetter(createRequire(url && existsSync(new URL(url)) ? url : __filename));
}

/** A server may have no fonts at all, so the package brings some. @param {any} packages @returns {Typesetter} */
function nodeTypesetter(packages) {
  const { createCanvas, GlobalFonts } = packages('@napi-rs/canvas');
  for (const [family, file] of Object.entries(SHIPPED_FONTS)) {
    if (!GlobalFonts.has(family))
      GlobalFonts.registerFromPath(packages.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`), family);
  }
  // Skia looks for a character only in the families that are named.
  const installed = GlobalFonts.families.map((/** @type {{ family: string }} */ { family }) => family);
  const serif = ['Undercroft Serif', 'Undercroft Sans', ...installed].map((family) => JSON.stringify(family)).join();
  return { createCanvas, serif, sans: '"Undercroft Bold"' };
}

/** @param {number} rgba */
const cssColour = (rgba) => `#${(rgba >>> 0).toString(16).padStart(8, '0')}`;

/** @param {Typesetter} typesetter @param {string} text @param {TextLine} line */
function paint({ createCanvas, serif, sans }, text, line) {
  const { width, height, x, baseline, size, maxWidth } = line;
  const canvas = createCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  pen.font = line.isName ? `italic ${size.toFixed(2)}px ${serif}` : `bold ${size.toFixed(2)}px ${sans}`;
  pen.textAlign = 'center';
  if (line.haloWidth) {
    Object.assign(pen, { strokeStyle: cssColour(line.halo), lineWidth: line.haloWidth, lineJoin: 'round' });
    pen.strokeText(text, x, baseline, maxWidth);
  }
  pen.fillStyle = cssColour(line.colour);
  pen.fillText(text, x, baseline, maxWidth);
  return pen.getImageData(0, 0, width, height).data;
}

/**
 * Fonts are read when the first line is drawn, so formats that have no text in pixels never pay for them.
 * @returns {Promise<(text: string, line: TextLine) => Uint8ClampedArray>} It gives a line's RGBA pixels.
 */
export async function loadTextPainter() {
  const inNode = !globalThis.OffscreenCanvas && globalThis.process?.versions?.node;
  const makeTypesetter = inNode ? await prepareNode() : browserTypesetter;
  /** @type {Typesetter | undefined} */
  let typesetter;
  return (text, line) => {
    typesetter ??= makeTypesetter();
    return paint(typesetter, text, line);
  };
}
