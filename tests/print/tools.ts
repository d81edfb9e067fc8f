import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as zxing from '@zxing/library';
import { findOnPath } from '../../scripts/browsers.ts';
import { scratchFolder } from '../support/cli.ts';

/** In CI the tools must be there, so the tests that need them run, and fail, without them. */
export const hasPdfTools =
  process.env.CI === 'true' || ['qpdf', 'pdffonts', 'pdftoppm'].every((name) => findOnPath(name));

/** Runs a tool on a PDF, and throws unless it exits with 0. */
export function inspect(bytes: Uint8Array, tool: string, ...args: string[]) {
  return execFileSync(tool, [...args, 'book.pdf'], { cwd: scratchFolder({ 'book.pdf': bytes }), encoding: 'utf8' });
}

const DPI = 48;

/** For each page as poppler renders it: the inches of bare paper on each side. Undefined for a blank page. */
export function renderedMargins(bytes: Uint8Array) {
  const cwd = scratchFolder({ 'book.pdf': bytes });
  execFileSync('pdftoppm', ['-gray', '-r', String(DPI), 'book.pdf', 'page'], { cwd });
  const names = readdirSync(cwd).filter((name) => name.endsWith('.pgm'));
  return names.sort().map((name) => {
    const file = readFileSync(join(cwd, name));
    const [width, height] = file.toString('latin1', 0, 20).split(/\s/).slice(1, 3).map(Number);
    const pixels = file.subarray(file.length - width * height);
    let [left, right, top, bottom] = [width, width, height, height];
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === 255) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, right] = [Math.min(left, x), Math.min(right, width - 1 - x)];
      [top, bottom] = [Math.min(top, y), Math.min(bottom, height - 1 - y)];
    }
    return left === width ? undefined : { left: left / DPI, right: right / DPI, top: top / DPI, bottom: bottom / DPI };
  });
}

/** A page as poppler renders it in greys, a byte for each pixel. */
export function rendered(bytes: Uint8Array, dpi: number, page = 1) {
  const cwd = scratchFolder({ 'book.pdf': bytes });
  const args = ['-gray', '-r', `${dpi}`, '-f', `${page}`, '-l', `${page}`, 'book.pdf'];
  const file = execFileSync('pdftoppm', args, { cwd, maxBuffer: 1e8, stdio: 'pipe' });
  const [width, height] = file.toString('latin1', 0, 20).split(/\s/).slice(1, 3).map(Number);
  const pixels = file.subarray(file.length - width * height);
  /** The part between these edges, which are in inches. */
  const crop = (...edges: [left: number, top: number, right: number, bottom: number]) => {
    const [left, top, right, bottom] = edges.map((inches) => Math.round(inches * dpi));
    const rows = Array.from({ length: bottom - top }, (_, row) => (top + row) * width);
    return { width: right - left, pixels: Buffer.concat(rows.map((at) => pixels.subarray(at + left, at + right))) };
  };
  return { width, pixels, crop };
}

/** What a scanner reads from a barcode or a QR code. */
export function scan({ width, pixels }: { width: number; pixels: Uint8Array }, format: 'EAN_13' | 'QR_CODE') {
  const source = new zxing.RGBLuminanceSource(new Uint8ClampedArray(pixels), width, pixels.length / width);
  const reader = format === 'QR_CODE' ? new zxing.QRCodeReader() : new zxing.EAN13Reader();
  // Without this hint it samples too few rows of a whole page to meet a small code.
  const hints = new Map([[zxing.DecodeHintType.TRY_HARDER, true]]);
  return reader.decode(new zxing.BinaryBitmap(new zxing.HybridBinarizer(source)), hints).getText();
}
