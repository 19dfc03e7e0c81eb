import type { Language } from "./api/types";
import { plainDigits } from "./decimals";

const BUDDHIST_ERA = 543;
const NEAR_YEARS = 3;
const FILLERS = /ngày|tháng|thg|năm|วันที่|[พค]\.?ศ\.?|(?<=\d)(st|nd|rd|th)\b|\bof\b/g;

/**
 * Each day that typed text could mean, as ISO dates. The day comes before the month, but English is also
 * written the other way round, so there 3/4/2027 has two readings.
 */
export function datesIn(text: string, language: Language): string[] {
  const plain = plainDigits(text).toLowerCase().replace(FILLERS, " ");
  const numbers = plain.match(/\d+/g) ?? [];
  const word = plain.replace(/[\d\s.,/-]/g, "");
  const yearFirst = numbers[0]?.length === 4;
  const [year = "", ...rest] = yearFirst ? numbers : [...numbers.slice(-1), ...numbers.slice(0, -1)];
  const [first = NaN, second = NaN] = rest.map(Number);
  const day = (month: number, date: number) => isoDay(fullYear(year, language), month, date);

  if (word) return rest.length === 1 ? day(monthCalled(word), first) : [];
  if (rest.length !== 2) return [];
  if (yearFirst || /^\D*th(áng|g)/i.test(text.normalize())) return day(first, second);
  return [...new Set([...day(second, first), ...(language === "en" ? day(first, second) : [])])];
}

function fullYear(digits: string, language: Language): number {
  const year = Number(digits);
  if (digits.length === 4) return year > 2400 ? year - BUDDHIST_ERA : year;
  if (digits.length !== 2) return NaN;
  // Further off, two digits are more likely a day, or a year of another calendar.
  const readings = [2000 + year, ...(language === "th" ? [2500 + year - BUDDHIST_ERA] : [])];
  return readings.find((each) => Math.abs(each - new Date().getFullYear()) <= NEAR_YEARS) ?? NaN;
}

/** 0 where it is none. */
function monthCalled(word: string): number {
  const name = (month: number, locale: string, form: "long" | "short") =>
    new Date(2000, month).toLocaleDateString(locale, { month: form }).toLowerCase().replaceAll(".", "");
  const isIt = (month: number) =>
    (word.length >= 3 && name(month, "en", "long").startsWith(word)) ||
    [name(month, "th", "long"), name(month, "th", "short")].includes(word);
  return [...Array(12).keys()].findIndex(isIt) + 1;
}

function isoDay(year: number, month: number, date: number): string[] {
  const day = new Date(Date.UTC(year, month - 1, date));
  const exists = day.getUTCMonth() === month - 1 && day.getUTCDate() === date;
  return exists && year >= 2000 && year < 2100 ? [day.toISOString().slice(0, 10)] : [];
}
