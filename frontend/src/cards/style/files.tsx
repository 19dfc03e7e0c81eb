import type { CardViewProps } from "@/cards";
import { Button, Checkbox, FileDrop, Notice, Section } from "@/kit";
import { useWording, useWords } from "@/lib/words";

import { PackLine } from "../shared/pack-line";
import { useSpec } from "./use-spec";
import { words } from "./words";

export function Files(props: CardViewProps<"style">) {
  const { draft, readOnly, edit, decide } = props;
  const t = useWords(words);
  const { say } = useWording();
  const { spec, sourceOf } = useSpec(props);
  const used = new Set(spec.files.map((file) => file.sha256));
  const accepter = draft.no_pack_accepted_by;

  return (
    <Section title={t("files")} hint={used.size > 0 && sourceOf("files")} target="files">
      <div className="space-y-2">
        {draft.packs.length > 0 && !readOnly && <p className="-mt-1 text-xs text-muted">{t("tickFiles")}</p>}
        {draft.packs.map((pack, index) => (
          <div key={index} className="flex items-start gap-2">
            <Checkbox
              bare
              label={t("useFile", { name: pack.file.name })}
              className="mt-1"
              checked={used.has(pack.file.sha256)}
              onCommit={(used) => edit({ op: "use_file", sha256: pack.file.sha256, used })}
            />
            <div className="min-w-0">
              <PackLine pack={pack} />
              {pack.problem && <p className="mt-1 text-xs wrap-anywhere text-muted">{say(pack.problem)}</p>}
            </div>
          </div>
        ))}
        <FileDrop label={t("addPack")} onUploaded={(files) => decide("add_files", { files })} />
        {used.size === 0 && (
          <Notice
            tone={accepter ? "neutral" : "warning"}
            actions={
              !accepter &&
              !readOnly && (
                <Button small data-answer onClick={() => edit({ op: "no_pack" })}>
                  {t("goWithout")}
                </Button>
              )
            }
          >
            {accepter && `${t("wentWithout", { name: accepter })} `}
            {t("withoutPack")}
          </Notice>
        )}
      </div>
    </Section>
  );
}
