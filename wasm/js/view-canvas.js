// The 2D drawing that a view's C code asks for. wasm/view/host.h is the other half.

const decoder = new TextDecoder();

/** @param {number} colour 0xTTRRGGBB, where TT is transparency. */
function cssColour(colour) {
  return `#${(((colour << 8) | (255 - (colour >>> 24))) >>> 0).toString(16).padStart(8, '0')}`;
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas, alpha = true) {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new TypeError('The canvas already has a context other than 2D.');
  return context;
}

/** @typedef {{ image: OffscreenCanvas, area: number[] }} LevelArt `area` is the cells that it covers, `[x, y, w, h]`. */

export class CanvasHost {
  /** @type {((level: number) => LevelArt) | null} */
  #paintArt = null;
  /** @type {{ level: number, art: LevelArt | null } | null} The last level that was painted. */
  #painted = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string[]} verbs The name of each verb of a path, by its number.
   * @param {(event: number, room: number, link: number, cell: number[] | null) => void} emit
   */
  constructor(canvas, verbs, emit) {
    this.canvas = canvas;
    this.verbs = Object.fromEntries(verbs.map((name, number) => [name, number]));
    this.emit = emit;
    this.onShow = () => {};
    this.front = contextOf(canvas);
    // The map is painted on a hidden canvas, the sheet, which is opaque so that showing it needs no blending. Scrolling
    // copies it to the spare, as a browser would copy it twice to draw it onto itself.
    this.sheet = contextOf(document.createElement('canvas'), false);
    this.spare = contextOf(document.createElement('canvas'), false);
    /** The context that is being painted on: the front, the sheet or a mark of the legend. */
    this.pen = this.front;
    /** @type {{ label: string, mark: HTMLCanvasElement }[]} The legend, while it is painted. */
    this.marks = [];
  }

  /** The canvas's size in CSS pixels. It leaves out transforms, since no event tells when they change. */
  size() {
    const { width, height } = getComputedStyle(this.canvas);
    return this.canvas.clientWidth ? [parseFloat(width), parseFloat(height)] : [0, 0];
  }

  /**
   * Only the browser knows all the transforms between the window and the canvas, and it tells them through a mouse
   * event's offset. Touches have none, so an event is made for the purpose.
   * @param {number} clientX
   * @param {number} clientY
   */
  pointOnCanvas(clientX, clientY) {
    const probe = new MouseEvent('undercroft-probe', { clientX, clientY, view: window });
    let point = [0, 0];
    // The offset holds only while the event is being dispatched.
    this.canvas.addEventListener(probe.type, () => (point = [probe.offsetX, probe.offsetY]), { once: true });
    this.canvas.dispatchEvent(probe);
    // CSS zoom is no transform, and stays in the offset.
    return point.map((offset) => offset / (this.canvas.currentCSSZoom ?? 1));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  beginSheet(x, y, width, height) {
    const sheet = this.#sized(this.sheet);
    sheet.save();
    sheet.beginPath();
    sheet.rect(x, y, width, height);
    sheet.clip();
    this.#use(sheet);
  }

  endSheet() {
    this.sheet.restore();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  scrollSheet(x, y) {
    this.#sized(this.spare).drawImage(this.sheet.canvas, x, y);
    [this.sheet, this.spare] = [this.spare, this.sheet];
  }

  /** @param {CanvasRenderingContext2D} sheet */
  #sized(sheet) {
    const { width, height } = this.canvas;
    if (sheet.canvas.width !== width || sheet.canvas.height !== height) Object.assign(sheet.canvas, { width, height });
    return sheet;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   * @param {number} paper
   */
  showSheet(x, y, scale, paper) {
    const { front, canvas } = this;
    front.fillStyle = cssColour(paper);
    if (scale !== 1) front.fillRect(0, 0, canvas.width, canvas.height);
    front.drawImage(this.sheet.canvas, x, y, canvas.width * scale, canvas.height * scale);
    this.#use(front);
    this.onShow();
  }

  /** @param {((level: number) => LevelArt) | null} paint Null draws the plain map. */
  setArt(paint) {
    this.#paintArt = paint;
    this.#painted = null;
  }

  /** @param {number} level */
  artOf(level) {
    if (this.#paintArt && this.#painted?.level !== level) {
      this.#painted = { level, art: null };
      // C is waiting for the answer, so a failure can only be reported, and leaves the plain map.
      try {
        this.#painted.art = this.#paintArt(level);
      } catch (error) {
        reportError(error);
      }
    }
    return this.#painted?.art;
  }

  /**
   * @param {number} level
   * @param {number} x Of cell 0, 0.
   * @param {number} y
   * @param {number} scale Pixels to a cell.
   */
  drawArt(level, x, y, scale) {
    const { image, area } = /** @type {LevelArt} */ (this.artOf(level));
    const [left, top, width, height] = area.map((cells) => cells * scale);
    this.pen.imageSmoothingEnabled = width < image.width;
    this.pen.drawImage(image, x + left, y + top, width, height);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #use(pen) {
    this.pen = pen;
    pen.lineJoin = 'round';
    pen.textAlign = 'center';
  }

  /**
   * @param {Float32Array} n Verbs, each followed by its numbers.
   * @param {number} colour
   * @param {number} width Of the stroke; 0 fills.
   */
  drawPath(n, colour, width) {
    const { pen } = this;
    const { move, line, curve, close, circle } = this.verbs;
    pen[width ? 'strokeStyle' : 'fillStyle'] = cssColour(colour);
    // Opaque rectangles are much quicker one by one than as a path.
    const separately = !width && colour >>> 24 === 0;
    pen.beginPath();
    for (let i = 0; i < n.length;) {
      const verb = n[i++];
      if (verb === move) pen.moveTo(n[i++], n[i++]);
      else if (verb === line) pen.lineTo(n[i++], n[i++]);
      else if (verb === curve) pen.quadraticCurveTo(n[i++], n[i++], n[i++], n[i++]);
      else if (verb === close) pen.closePath();
      else if (verb === circle) {
        pen.moveTo(n[i] + n[i + 2], n[i + 1]);
        pen.arc(n[i++], n[i++], n[i++], 0, 2 * Math.PI);
      } else if (separately) pen.fillRect(n[i++], n[i++], n[i++], n[i++]);
      else pen.rect(n[i++], n[i++], n[i++], n[i++]);
    }
    if (width) {
      // Round ends are costly, and can't be seen on a hairline.
      pen.lineCap = width > 1 ? 'round' : 'butt';
      pen.lineWidth = width;
      pen.stroke();
    } else pen.fill();
  }

  /**
   * @param {Uint8Array} bytes
   * @param {number} x
   * @param {number} y Of the baseline.
   * @param {number} size
   * @param {number} colour
   * @param {number} halo
   * @param {number} haloWidth Above 0 for a name, which is set in italics.
   */
  drawLabel(bytes, x, y, size, colour, halo, haloWidth) {
    const { pen } = this;
    const text = decoder.decode(bytes);
    pen.font = haloWidth ? `italic ${size}px Georgia, serif` : `bold ${size}px sans-serif`;
    if (haloWidth) {
      pen.strokeStyle = cssColour(halo);
      pen.lineWidth = haloWidth;
      pen.strokeText(text, x, y);
    }
    pen.fillStyle = cssColour(colour);
    pen.fillText(text, x, y);
  }

  /**
   * Painting goes to a new canvas, for one mark of the legend.
   * @param {Uint8Array} label
   * @param {number} width In CSS pixels.
   * @param {number} height
   * @param {number} ratio
   */
  beginMark(label, width, height, ratio) {
    const mark = Object.assign(document.createElement('canvas'), { width: width * ratio, height: height * ratio });
    mark.style.width = `${width}px`;
    this.marks.push({ label: decoder.decode(label), mark });
    this.#use(contextOf(mark));
  }

  /** Gives the sheets' pixels back at once, rather than whenever they are collected. */
  release() {
    this.setArt(null);
    for (const { canvas } of [this.sheet, this.spare]) canvas.width = canvas.height = 0;
  }
}
