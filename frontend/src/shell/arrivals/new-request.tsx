import { Paperclip, X } from "lucide-react";
import { useState } from "react";

import {
  Button,
  Dialog,
  DropZone,
  IconButton,
  Input,
  LongInput,
  Notice,
  Tabs,
  UploadProgress,
  useForm,
} from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { uploadFile } from "@/lib/api/files";
import type { FileRef, Schemas } from "@/lib/api/types";
import { useWords } from "@/lib/words";

import { type Receipt, ReceiptLine } from "./receipts";
import { words } from "./words";

export type Way = "mail" | "typed";

type Props = {
  way: Way;
  setWay: (way: Way) => void;
  packs: File[];
  setPacks: (packs: File[]) => void;
  receipts: Receipt[];
  onFiles: (files: File[]) => void;
  onTyped: (arrival: Schemas["Arrival"]) => void;
  onClose: () => void;
};

export function NewRequestDialog({
  way,
  setWay,
  packs,
  setPacks,
  receipts,
  onFiles,
  onTyped,
  onClose,
}: Props) {
  const t = useWords(words);
  const [progress, setProgress] = useState<{ name: string; share: number } | null>(null);
  const form = useForm({ buyer_name: "", buyer_email: "", subject: "", text: "" }, async (values) => {
    const files: FileRef[] = [];
    for (const pack of packs)
      files.push(await uploadFile(pack, (share) => setProgress({ name: pack.name, share })));
    setProgress(null);
    const body = { ...values, buyer_email: values.buyer_email.trim() || null, files };
    onTyped(await unwrap(api.POST("/requests", { body })));
  });

  const mailWay = (
    <div className="space-y-3">
      <DropZone label={t("mailFiles")} accept=".eml,message/rfc822" onFiles={onFiles} />
      <p className="text-xs text-muted">{t("howToSave")}</p>
    </div>
  );
  const typedWay = (
    <form onSubmit={form.onSubmit} className="space-y-3">
      <DropZone label={t("techPacks")} onFiles={(files) => setPacks([...packs, ...files])} />
      {packs.map((pack, index) => (
        <p key={index} className="flex items-center gap-2">
          <Paperclip className="text-muted" />
          <span className="grow truncate">{pack.name}</span>
          <IconButton
            label={t("remove", { name: pack.name })}
            icon={X}
            onClick={() => setPacks(packs.toSpliced(index, 1))}
          />
        </p>
      ))}
      <LongInput label={t("asked")} placeholder={t("askedExample")} rows={4} {...form.field("text")} />
      <Input label={t("subject")} {...form.field("subject")} />
      <div className="grid gap-3 sm:grid-cols-2">
        <Input label={t("buyerName")} autoComplete="off" {...form.field("buyer_name")} />
        <Input label={t("buyerEmail")} type="email" autoComplete="off" {...form.field("buyer_email")} />
      </div>
      {form.busy && progress && <UploadProgress {...progress} />}
      {form.error && <Notice tone="danger">{form.error}</Notice>}
      <div className="flex justify-end pt-1">
        <Button type="submit" variant="primary" busy={form.busy}>
          {t("readRequest")}
        </Button>
      </div>
    </form>
  );

  const tabs = (["mail", "typed"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Dialog title={t("newRequest")} onClose={onClose}>
      <Tabs label={t("newRequest")} tabs={tabs} value={way} onChange={setWay} className="mb-3">
        {way === "mail" ? mailWay : typedWay}
      </Tabs>
      <div className="mt-3 space-y-2 empty:hidden">
        {receipts.map((receipt, index) => (
          <ReceiptLine key={index} receipt={receipt} onLeave={onClose} />
        ))}
      </div>
    </Dialog>
  );
}
