/** Figures stay decimal strings from the keyboard to the server, so that no float ever rounds one. */

/** Moves the decimal point to the right by `places`, and drops zeros that say nothing. */
export function shiftPoint(decimal: string, places: number): string {
  const sign = decimal.startsWith("-") ? "-" : "";
  const [whole = "", fraction = ""] = decimal.slice(sign.length).split(".");
  const padding = "0".repeat(Math.abs(places));
  const digits = padding + whole + fraction + padding;
  const point = padding.length + whole.length + places;
  const before = digits.slice(0, point).replace(/^0+/, "") || "0";
  const after = digits.slice(point).replace(/0+$/, "");
  return sign + before + (after && `.${after}`);
}

const THAI_ZERO = 0x0e50;

export function plainDigits(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - THAI_ZERO));
}

/**
 * Each thing that typed text could mean: none if it is no number, and two for the likes of 1.200, since people
 * here use both conventions. The reading in which `decimalMark` marks the decimals comes first.
 */
export function readingsOf(text: string, decimalMark: string): string[] {
  const plain = plainDigits(text);
  const marks = decimalMark === "," ? [",", "."] : [".", ","];
  return [...new Set(marks.flatMap((mark) => readWith(plain, mark) ?? []))];
}

function readWith(text: string, mark: string): string | null {
  const group = mark === "," ? "[. ]" : "[, ]";
  const match = new RegExp(`^(-?)([1-9]\\d{0,2}(?:${group}\\d{3})+|\\d*)(?:[${mark}](\\d*))?$`).exec(text);
  if (!match || !/\d/.test(text)) return null;
  const [, sign = "", whole = "", fraction = ""] = match;
  return shiftPoint(`${sign}${whole.replace(/\D/g, "")}.${fraction}`, 0);
}
