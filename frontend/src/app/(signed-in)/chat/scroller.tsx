import { type ReactNode, useEffect, useRef } from "react";

const NEAR_THE_END = 32;

/** Keeps the end in view as the thread grows, unless the person has gone up. A new `mark` returns to the end. */
export function Scroller({ mark, children }: { mark: unknown; children: ReactNode }) {
  const outer = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const [box, content] = [outer.current, inner.current];
    if (!box || !content) return;
    let end = 0;
    // Measured against where the end was, since a scroll event may come only after the thread has grown again.
    const observer = new ResizeObserver(() => {
      const isReadingAbove =
        content.querySelector("[data-card]")?.contains(document.activeElement) && isAbove(box);
      if (box.scrollTop >= end - NEAR_THE_END && !isReadingAbove) box.scrollTop = box.scrollHeight;
      end = box.scrollHeight - box.clientHeight;
    });
    observer.observe(box);
    observer.observe(content);
    return () => observer.disconnect();
  }, [mark]);

  return (
    <div ref={outer} className="relative min-h-0 grow overflow-y-auto [container-type:size]">
      <div ref={inner} className="mx-auto flex min-h-full max-w-6xl flex-col px-4 py-3 md:px-6">
        {children}
      </div>
    </div>
  );
}

/** Whether going to the end would push the top of the expanded card out of view. */
function isAbove(box: HTMLElement): boolean {
  const card = box.querySelector("[data-card]")?.getBoundingClientRect();
  const left = box.scrollHeight - box.clientHeight - box.scrollTop;
  return card !== undefined && card.top - left < box.getBoundingClientRect().top;
}
