/** Browsers refuse larger canvases, Safari first. */
const MOST_PIXELS = 4096 * 4096;

/** Paints an SVG as a PNG of this width, or of the greatest width that browsers allow. */
export async function paintPng(svg: string, pixelWidth: number): Promise<Uint8Array> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const ratio = image.naturalHeight / image.naturalWidth;
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(pixelWidth, widestPng(ratio));
  canvas.height = Math.max(1, Math.round(canvas.width * ratio));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('This browser cannot paint a picture so large. Try a smaller width, or SVG.');
  return new Uint8Array(await png.arrayBuffer());
}

/** `ratio` is the picture's height over its width. */
export function widestPng(ratio: number): number {
  return Math.floor(Math.sqrt(MOST_PIXELS / ratio));
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
