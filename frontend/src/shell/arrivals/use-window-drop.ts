import { useEffect, useEffectEvent, useState } from "react";

/** Takes the files that no drop zone on the page has taken. It returns true while some hover over the window. */
export function useWindowDrop(onFiles: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    const isOurs = !event.defaultPrevented;
    event.preventDefault();
    const staysInWindow = event.type === "dragover" || event.relatedTarget !== null;
    setDragging(isOurs && staysInWindow);
    if (isOurs && event.type === "drop") onFiles([...event.dataTransfer.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return dragging;
}
