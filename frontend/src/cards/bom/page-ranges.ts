const LAST_PAGE = 2000;

/** "3, 5-7" is pages 3, 5, 6 and 7. Null where the text is no such list. */
export function readPages(text: string): number[] | null {
  const parts = text
    .normalize("NFKC")
    .replace(/\s*[-–—]\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const pages = new Set<number>();
  for (const part of parts) {
    const range = /^(\d+)(?:-(\d+))?$/.exec(part);
    if (!range) return null;
    const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
    if (first < 1 || last < first || last > LAST_PAGE) return null;
    for (let page = first; page <= last; page += 1) pages.add(page);
  }
  return [...pages].sort((a, b) => a - b);
}
