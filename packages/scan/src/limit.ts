import type { Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { imageDimensionsFromData } from 'image-dimensions';

/** Enough for the 48 and 50 megapixel cameras of phones. */
export const MOST_MEGAPIXELS = 52;

export const DAMAGED_PICTURE: Result<never> = fail(
  'bad-picture',
  'This picture is damaged, or of a kind that cannot be read. Save it as PNG, JPEG or WebP, or take a screenshot of it.',
);

/** The kind of a picture's file, such as `png`. It reads only the header, so that a huge picture is never decoded. */
export function checkPictureFile(bytes: Uint8Array): Result<string> {
  const header = imageDimensionsFromData(bytes);
  if (!header) return DAMAGED_PICTURE;
  const { width, height, type } = header;
  if (width * height <= MOST_MEGAPIXELS * 1e6) return ok(type);
  return fail(
    'picture-too-large',
    `${width} × ${height} is over the limit of ${MOST_MEGAPIXELS} million pixels. Crop the picture, or make it smaller.`,
  );
}
