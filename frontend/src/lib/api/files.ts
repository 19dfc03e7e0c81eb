import { API_ROOT, api, unwrap } from "./client";
import type { FileRef } from "./types";

export function fileUrl(file: FileRef): string {
  return `${API_ROOT}/files/${file.sha256}?name=${encodeURIComponent(file.name)}`;
}

export function pageUrl(file: FileRef, page: number): string {
  return `${API_ROOT}/files/${file.sha256}/pages/${page}?name=${encodeURIComponent(file.name)}`;
}

/** Sends the file in pieces that any proxy lets through. `onProgress` is given a share from 0 to 1. */
export async function uploadFile(file: File, onProgress: (share: number) => void): Promise<FileRef> {
  const upload = await unwrap(api.POST("/uploads", { body: { name: file.name, size: file.size } }));
  const path = { upload_id: upload.id };
  for (let offset = 0; offset < file.size; offset += upload.piece_bytes) {
    onProgress(offset / file.size);
    await unwrap(
      api.PUT("/uploads/{upload_id}", {
        params: { path, query: { offset } },
        headers: { "Content-Type": "application/octet-stream" },
        body: "",
        bodySerializer: () => file.slice(offset, offset + upload.piece_bytes),
      }),
    );
  }
  onProgress(1);
  return unwrap(api.POST("/uploads/{upload_id}/finish", { params: { path } }));
}
