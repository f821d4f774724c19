// The 2D canvas, for `src/platform/web/flat`.

import { byId } from "./page.js";

const pageCanvas = /** @type {HTMLCanvasElement} */ (byId("flat"));
const tableCanvas = document.createElement("canvas");
/** @type {CanvasRenderingContext2D} */
let pen;
let penDensity = 1;
let areFontsAdded = false;

/** @param {HTMLCanvasElement} surface */
function penOf(surface) {
  return /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d", { alpha: false }));
}

/** @param {number} rgba */
function cssColor(rgba) {
  return `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;
}

/**
 * @param {() => void} repaint
 * @returns {Record<string, (...values: number[]) => unknown>}
 */
export function canvasImports(repaint) {
  pageCanvas.addEventListener("contextrestored", repaint);
  return {
    font(face, address, length) {
      if (areFontsAdded) return;
      const font = new FontFace(`face${face}`, wasm_memory.buffer.slice(address, address + length));
      document.fonts.add(font);
      if (font.status !== "loaded") font.loaded.then(repaint);
      areFontsAdded = face > 0;
    },
    begin(isTable, density) {
      if (isTable) [tableCanvas.width, tableCanvas.height] = [pageCanvas.width, pageCanvas.height];
      [pen, penDensity] = [penOf(isTable ? tableCanvas : pageCanvas), density];
      pen.setTransform(density, 0, 0, density, 0, 0);
      // Otherwise some systems round each letter's width, and a line is not as long as was laid out.
      Object.assign(pen, { lineCap: "round", textRendering: "geometricPrecision" });
    },
    copy_table() {
      const { width, height } = tableCanvas;
      pen.drawImage(tableCanvas, 0, 0, width / penDensity, height / penDensity);
    },
    rounded(x, y, w, h, radius) {
      pen.beginPath();
      if (!radius) return pen.rect(x, y, w, h);
      const quarter = Math.PI / 2;
      pen.arc(x + w - radius, y + radius, radius, -quarter, 0);
      pen.arc(x + w - radius, y + h - radius, radius, 0, quarter);
      pen.arc(x + radius, y + h - radius, radius, quarter, 2 * quarter);
      pen.arc(x + radius, y + radius, radius, 2 * quarter, 3 * quarter);
      pen.closePath();
    },
    oval(x, y, halfWidth, halfHeight, twist) {
      pen.beginPath();
      pen.ellipse(x, y, halfWidth, halfHeight, twist, 0, 2 * Math.PI);
    },
    line(x1, y1, x2, y2) {
      pen.beginPath();
      pen.moveTo(x1, y1);
      pen.lineTo(x2, y2);
    },
    paint(width, color, lowerColor, top, bottom) {
      const fade = color !== lowerColor && pen.createLinearGradient(0, top, 0, bottom);
      if (fade) [color, lowerColor].forEach((it, end) => fade.addColorStop(end, cssColor(it)));
      pen[width ? "strokeStyle" : "fillStyle"] = fade || cssColor(color);
      if (!width) return pen.fill();
      pen.lineWidth = width;
      pen.stroke();
    },
    clip() {
      pen.save();
      pen.clip();
    },
    unclip: () => pen.restore(),
    text(line, face, size, color, x, y, width, turn) {
      // eslint-disable-next-line tscompat/tscompat -- Old Safari only fails to read it back.
      [pen.font, pen.fillStyle] = [`${size}px face${face}`, cssColor(color)];
      pen.scale(turn, turn);
      pen.fillText(get_js_object(line), x * turn, y * turn, width + 0.5);
      pen.scale(turn, turn);
    },
    pixels(address, length, width, top) {
      const colors = new Uint8ClampedArray(
        /** @type {ArrayBuffer} */ (wasm_memory.buffer),
        address,
        length,
      );
      penOf(pageCanvas).putImageData(new ImageData(colors, width), 0, top);
    },
  };
}
