import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";

import { Button, Input, Loaded, Notice, Section, Select, toast, useForm } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords, type Words } from "@/lib/words";

const words = {
  title: { en: "Search", vi: "Tìm kiếm", th: "การค้นหา" },
  model: { en: "Search by meaning uses", vi: "Tìm theo nghĩa dùng", th: "การค้นหาตามความหมายใช้" },
  local: { en: "The built-in model", vi: "Mô hình có sẵn", th: "โมเดลในตัว" },
  localHint: {
    en: "Nothing leaves this server. It knows English best; other languages are found by their words.",
    vi: "Không có gì rời máy chủ này. Mô hình hiểu tiếng Anh tốt nhất; ngôn ngữ khác được tìm theo từ.",
    th: "ไม่มีข้อมูลออกจากเซิร์ฟเวอร์นี้ โมเดลเข้าใจภาษาอังกฤษดีที่สุด ภาษาอื่นค้นด้วยคำ",
  },
  openAiHint: {
    en: "The text of every mail and document is sent to OpenAI, within the day's budget.",
    vi: "Nội dung mọi thư và tài liệu được gửi đến OpenAI, trong ngân sách của ngày.",
    th: "ข้อความของอีเมลและเอกสารทั้งหมดจะถูกส่งไปยัง OpenAI ภายในงบประมาณรายวัน",
  },
  key: { en: "OpenAI key for search", vi: "Khóa OpenAI cho tìm kiếm", th: "คีย์ OpenAI สำหรับการค้นหา" },
  kept: {
    en: "Leave it empty to keep the one in use.",
    vi: "Để trống để giữ khóa đang dùng.",
    th: "เว้นว่างเพื่อใช้คีย์เดิม",
  },
  apply: { en: "Apply", vi: "Áp dụng", th: "นำไปใช้" },
  applied: {
    en: "Stored mail is being indexed again.",
    vi: "Thư đã lưu đang được lập chỉ mục lại.",
    th: "กำลังทำดัชนีอีเมลที่เก็บไว้ใหม่",
  },
  busy: {
    en: "Indexing: {count} to go.",
    vi: "Đang lập chỉ mục: còn {count}.",
    th: "กำลังทำดัชนี: เหลืออีก {count}",
  },
  current: { en: "Everything is indexed.", vi: "Đã lập chỉ mục toàn bộ.", th: "ทำดัชนีครบแล้ว" },
  failed: {
    en: "One file could not be read.|{count} files could not be read.",
    vi: "Không đọc được {count} tệp.",
    th: "อ่านไม่ได้ {count} ไฟล์",
  },
} satisfies Words;

type Model = Schemas["SearchView"]["chosen"];

const searchQuery = queryOptions({
  queryKey: ["search settings"],
  queryFn: () => unwrap(api.GET("/settings/search")),
  refetchInterval: 10_000,
});

export function SearchSection() {
  const t = useWords(words);
  const query = useQuery(searchQuery);
  const { waiting = 0, without_vector = 0, failed = 0 } = query.data ?? {};
  const count = waiting + without_vector;
  const hint = `${count ? t("busy", { count }) : t("current")} ${failed ? t("failed", { count: failed }) : ""}`;
  return (
    <Section title={t("title")} hint={query.data && hint}>
      <Loaded query={query}>{(saved) => <SearchForm saved={saved} />}</Loaded>
    </Section>
  );
}

function SearchForm({ saved }: { saved: Schemas["SearchView"] }) {
  const t = useWords(words);
  const { say } = useWording();
  const client = useQueryClient();
  const form = useForm({ embeddings: saved.chosen, embeddings_key: "" }, async (values, set) => {
    const body = { model: values.embeddings as Model, api_key: values.embeddings_key || null };
    client.setQueryData(searchQuery.queryKey, await unwrap(api.PUT("/settings/search", { body })));
    set("embeddings_key", "");
    toast(t("applied"));
  });
  const { embeddings, embeddings_key } = form.values;
  const hosted = ["text-embedding-3-small", "text-embedding-3-large"] satisfies Model[];
  return (
    <form onSubmit={form.onSubmit} className="space-y-3 rounded-lg border p-4">
      <div className="grid gap-3 sm:grid-cols-2">
        <Select
          label={t("model")}
          hint={t(embeddings === "local" ? "localHint" : "openAiHint")}
          options={[
            { value: "local", label: t("local") },
            ...hosted.map((value) => ({ value, label: `OpenAI ${value}` })),
          ]}
          value={embeddings}
          onCommit={(chosen) => form.set("embeddings", chosen)}
        />
        {embeddings !== "local" && (
          <Input
            label={t("key")}
            hint={saved.has_key && t("kept")}
            type="password"
            autoComplete="new-password"
            {...form.field("embeddings_key")}
          />
        )}
      </div>
      {saved.problem && <Notice tone="warning">{say(saved.problem)}</Notice>}
      {form.error && <Notice tone="danger">{form.error}</Notice>}
      {(embeddings !== saved.chosen || embeddings_key) && (
        <div className="flex justify-end">
          <Button type="submit" variant="primary" busy={form.busy}>
            {t("apply")}
          </Button>
        </div>
      )}
    </form>
  );
}
