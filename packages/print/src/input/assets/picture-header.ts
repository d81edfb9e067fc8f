// What a PNG or a JPEG says about its pixels. The decoders pass over all this, and a browser does not.

export interface PictureHeader {
  width: number;
  height: number;
  isGrey?: boolean;
  /** How to turn it, as in EXIF: from 1 to 8. */
  orientation?: number;
  /** A JPEG's ICC profile. A PNG's is compressed, and comes from its decoder. */
  profile?: Uint8Array;
  /** The power that turns a PNG's values into amounts of light, if it names one and no colour space. */
  gamma?: number;
  /** A JPEG that holds red, green and blue, in place of the usual brightness and two colour differences. */
  isRgbCoded?: boolean;
  /** Why it cannot be printed truly. */
  unprintable?: 'cmyk' | 'colour-space' | 'interlaced';
}

const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The x and y of sRGB's white, red, green and blue, in PNG's unit of 1/100,000. */
const SRGB_CORNERS = [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000];
const CORNER_SLACK = 1500;
/** The numbers by which a `cICP` chunk names sRGB, and the two curves of high dynamic range. */
const [SRGB_PRIMARIES, SRGB_CURVE, HDR_CURVES] = [1, 13, [16, 18]];

export function readPngHeader(bytes: Uint8Array): PictureHeader {
  const chunks: Partial<Record<string, Uint8Array>> = {};
  for (let at = 8; at + 8 <= bytes.length && !chunks.IDAT;) {
    const end = at + 8 + viewOf(bytes).getUint32(at);
    chunks[latin1(bytes.subarray(at + 4, at + 8))] = bytes.subarray(at + 8, end);
    at = end + 4;
  }
  const { IHDR, eXIf, cICP, iCCP, sRGB, gAMA, cHRM } = chunks;
  const [depth, colourType, , , interlace] = IHDR!.subarray(8);
  const namesSpace = !!(cICP ?? iCCP ?? sRGB);
  const hasOtherCorners =
    cHRM && SRGB_CORNERS.some((each, at) => Math.abs(viewOf(cHRM).getUint32(4 * at) - each) > CORNER_SLACK);
  const isOtherSpace = cICP
    ? HDR_CURVES.includes(cICP[1]) || !(iCCP || (cICP[0] === SRGB_PRIMARIES && cICP[1] === SRGB_CURVE))
    : !namesSpace && hasOtherCorners;
  return {
    width: viewOf(IHDR!).getUint32(0),
    height: viewOf(IHDR!).getUint32(4),
    isGrey: (colourType & 2) === 0,
    orientation: eXIf && orientationIn(eXIf),
    gamma: gAMA && !namesSpace ? 1e5 / viewOf(gAMA).getUint32(0) : undefined,
    // The decoder misreads an interlaced picture that packs several pixels into a byte.
    unprintable: interlace && depth < 8 ? 'interlaced' : isOtherSpace ? 'colour-space' : undefined,
  };
}

const [JFIF, EXIF, ICC, ADOBE, START_OF_SCAN] = [0xe0, 0xe1, 0xe2, 0xee, 0xda];
/** The markers that start a frame: baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];

export function readJpegHeader(bytes: Uint8Array): PictureHeader {
  const segments: { marker: number; data: Uint8Array }[] = [];
  for (let at = 2; bytes[at] === 0xff && bytes[at + 1] !== START_OF_SCAN;) {
    // Any number of these bytes may pad the space before a marker.
    if (bytes[at + 1] === 0xff) at++;
    else
      segments.push({
        marker: bytes[at + 1],
        data: bytes.subarray(at + 4, (at += 2 + viewOf(bytes).getUint16(at + 2))),
      });
  }
  const labelled = (wanted: number, label: string): Uint8Array[] =>
    segments
      .filter(({ marker, data }) => marker === wanted && latin1(data.subarray(0, label.length)) === label)
      .map(({ data }) => data.subarray(label.length));
  const frame = segments.find(({ marker }) => FRAMES.includes(marker))!.data;
  const [exif] = labelled(EXIF, 'Exif\0\0');
  const [adobe] = labelled(ADOBE, 'Adobe');
  // A long profile is cut into parts, each of which starts with its number and their count.
  const parts = labelled(ICC, 'ICC_PROFILE\0').sort((a, b) => a[0] - b[0]);
  // The same order of evidence as in libjpeg.
  const saysRgb = adobe ? adobe[6] === 0 : latin1(Uint8Array.of(frame[6], frame[9], frame[12])) === 'RGB';
  return {
    width: viewOf(frame).getUint16(3),
    height: viewOf(frame).getUint16(1),
    isGrey: frame[5] === 1,
    orientation: exif && orientationIn(exif),
    profile: parts.length > 0 ? Uint8Array.from(parts.flatMap((part) => [...part.subarray(2)])) : undefined,
    isRgbCoded: saysRgb && labelled(JFIF, 'JFIF').length === 0,
    unprintable: frame[5] === 4 ? 'cmyk' : undefined,
  };
}

const ORIENTATION_TAG = 0x112;

/** EXIF is a TIFF directory: a count, and entries of twelve bytes. One that is cut short names no orientation. */
function orientationIn(tiff: Uint8Array): number | undefined {
  if (tiff.length < 8) return undefined;
  const view = viewOf(tiff);
  const isLittle = latin1(tiff.subarray(0, 2)) === 'II';
  const start = view.getUint32(4, isLittle);
  for (let at = start + 2; at + 12 <= tiff.length && at < start + 2 + 12 * view.getUint16(start, isLittle); at += 12) {
    if (view.getUint16(at, isLittle) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittle);
  }
  return undefined;
}
