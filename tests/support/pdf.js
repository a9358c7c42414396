// Printing in Chromium, and reading the PDF back with Poppler.
import { execFileSync } from 'node:child_process';

const POINTS_PER_INCH = 72;
const poppler = (program, args, pdf) => execFileSync(program, args, { input: pdf, maxBuffer: 1 << 28 });

/** As with that paper in the printer, and with the browser's header and footer left on. */
export function printed(page, format = 'Letter') {
  return page.pdf({ format, preferCSSPageSize: true, displayHeaderFooter: true });
}

/** Each page's size, text and words. Lengths are in inches. */
export function pagesOf(pdf) {
  const inches = (points) => points / POINTS_PER_INCH;
  const html = poppler('pdftotext', ['-raw', '-bbox', '-', '-'], pdf).toString();
  return [...html.matchAll(/<page width="(.*?)" height="(.*?)">(.*?)<\/page>/gs)].map(([, width, height, body]) => {
    const found = body.matchAll(/<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<\/word>/g);
    const words = [...found].map((word) => ({ box: word.slice(1, 5).map(inches), text: word[5] }));
    return { width: inches(width), height: inches(height), words, text: words.map(({ text }) => text).join(' ') };
  });
}

/** A page, counted from 0, as rows of brightness. */
export function greyRows(pdf, index, dpi) {
  const number = String(index + 1);
  const file = poppler('pdftoppm', ['-gray', '-r', String(dpi), '-f', number, '-l', number, '-'], pdf);
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(file.toString('latin1', 0, 32));
  const start = (y) => header.length + y * width;
  return Array.from({ length: Number(height) }, (_, y) => file.subarray(start(y), start(y + 1)));
}
