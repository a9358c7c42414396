// What a view takes from the page's CSS.

export const DARK_SYSTEM = '(prefers-color-scheme: dark)';

/** @type {CanvasRenderingContext2D | null | undefined} */
let swatch;

/**
 * Painting a pixel is the one way to read every kind of CSS colour.
 * @param {string} colour
 * @returns {number | null} 0xRRGGBB, or null for a colour that is absent or clear.
 */
function readColour(colour) {
  if (!colour) return null;
  swatch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!swatch) return null;
  swatch.reset();
  swatch.fillStyle = 'transparent';
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
  return alpha ? (red << 16) | (green << 8) | blue : null;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} theme
 * @param {string[]} pigments The names of the colours, in the order in which the core takes them.
 * @returns {{ dark: boolean, colours: (number | null)[], still: boolean }}
 */
export function readTheme(canvas, theme, pigments) {
  const style = getComputedStyle(canvas);
  const schemes = (theme === 'auto' ? style.colorScheme : theme).split(' ');
  const undecided = schemes.includes('dark') === schemes.includes('light');
  return {
    dark: undecided ? matchMedia(DARK_SYSTEM).matches : schemes.includes('dark'),
    colours: pigments.map((name) => readColour(style.getPropertyValue(`--undercroft-${name}`))),
    still: matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
}
