// QR codes, loaded when the first one is wanted.

import { encode } from "uqr";

/** The rows of modules, 1 for dark, with no quiet zone. Null if the text is too big. */
export function qrCode(text) {
  try {
    return encode(text, { border: 0 }).data.map((row) => row.map(Number).join(""));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
