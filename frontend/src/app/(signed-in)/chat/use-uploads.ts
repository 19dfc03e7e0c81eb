import { useRef, useState } from "react";

import { uploadFile } from "@/lib/api/files";
import { randomId } from "@/lib/ids";
import type { Kept } from "@/lib/kept";

import type { Draft } from "./thread";

export type Upload = { id: string; file: File; share: number; error?: unknown };

/** Uploads files one by one as soon as they are attached, and moves each into the draft when it is whole. */
export function useUploads(draft: Kept<Draft>) {
  const [pending, setPending] = useState<Upload[]>([]);
  const wanted = useRef(new Set<string>());
  const last = useRef(Promise.resolve());

  function update(id: string, change: Partial<Upload>) {
    setPending((all) => all.map((each) => (each.id === id ? { ...each, ...change } : each)));
  }

  function remove(id: string) {
    wanted.current.delete(id);
    setPending((all) => all.filter((each) => each.id !== id));
  }

  async function upload({ id, file }: Upload) {
    try {
      const whole = await uploadFile(file, (share) => {
        if (!wanted.current.has(id)) throw new Error("The file was removed");
        update(id, { share });
      });
      if (!wanted.current.has(id)) return;
      draft.change(({ text, files }) => ({
        text,
        files: [...files.filter(({ sha256 }) => sha256 !== whole.sha256), whole],
      }));
      remove(id);
    } catch (error) {
      update(id, { error });
    }
  }

  function add(files: File[]) {
    const added = files.map((file) => ({ id: randomId(), file, share: 0 }));
    setPending((all) => [...all, ...added]);
    for (const each of added) {
      wanted.current.add(each.id);
      last.current = last.current.then(() => upload(each));
    }
  }

  /** Waits for the uploads, and says whether every file arrived. */
  async function finished(): Promise<boolean> {
    for (let awaited; awaited !== last.current;) await (awaited = last.current);
    return wanted.current.size === 0;
  }

  return { pending, add, remove, finished };
}

export type Uploads = ReturnType<typeof useUploads>;
