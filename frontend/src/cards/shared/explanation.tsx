import { Sparkles } from "lucide-react";

import { Button, Notice } from "@/kit";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords, type Words } from "@/lib/words";

const words = {
  byModel: {
    en: "Worded by a model, from Brain's own figures.",
    vi: "Do mô hình AI diễn đạt, từ số liệu của Brain.",
    th: "เรียบเรียงโดยโมเดล AI จากตัวเลขของ Brain",
  },
  dropped: {
    en: "A model's explanation was set aside: it did not keep to Brain's figures.",
    vi: "Lời giải thích của mô hình AI không được dùng vì không bám sát số liệu của Brain.",
    th: "ไม่ได้ใช้คำอธิบายของโมเดล AI เพราะไม่ตรงกับตัวเลขของ Brain",
  },
} satisfies Words;

type Props = {
  kind: "cost" | "quotation";
  explanation: Schemas["Explanation"] | null;
  onAsk: (() => unknown) | false;
};

export function Explanation({ kind, explanation, onAsk }: Props) {
  const t = useWords(words);
  const { language, actionLabel } = useWording();
  if (!explanation) {
    return (
      onAsk && (
        <Button small icon={Sparkles} onClick={onAsk}>
          {actionLabel(kind, "explain")}
        </Button>
      )
    );
  }
  const text = explanation.texts[language];
  return (
    <Notice icon={Sparkles}>
      {text && <p>{text}</p>}
      <p className="text-xs text-muted">{t(text ? "byModel" : "dropped")}</p>
    </Notice>
  );
}
