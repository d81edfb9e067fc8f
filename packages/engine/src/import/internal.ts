export { decodeText, ENCODINGS } from './decode.ts';
