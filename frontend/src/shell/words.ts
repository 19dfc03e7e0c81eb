import type { Words } from "@/lib/words";

export const words = {
  starting: {
    en: "Waiting for Brain to start…",
    vi: "Đang chờ Brain khởi động…",
    th: "กำลังรอ Brain เริ่มทำงาน…",
  },
} satisfies Words;
