import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { MessageCircleQuestion, Search } from "lucide-react";
import { type FormEvent, useState } from "react";

import { Badge, Button, Input, Notice, Section } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import type { Schemas } from "@/lib/api/types";
import { useWording, useWords } from "@/lib/words";

import { Passage } from "./passage";
import { words } from "./words";

export function Asking() {
  const t = useWords(words);
  const { explain, format } = useWording();
  const client = useQueryClient();
  const [text, setText] = useState("");
  const earlier = useQuery({ queryKey: ["questions"], queryFn: () => unwrap(api.GET("/questions")) });
  const asked = useMutation({
    mutationFn: (question: string) => unwrap(api.POST("/questions", { body: { question } })),
    onMutate: () => searched.reset(),
    onSuccess: () => client.invalidateQueries({ queryKey: ["questions"] }),
  });
  const searched = useMutation({
    mutationFn: (q: string) => unwrap(api.GET("/passages", { params: { query: { q } } })),
  });
  const error = asked.error ?? searched.error;

  function ask(event: FormEvent) {
    event.preventDefault();
    asked.mutate(text);
  }

  function search() {
    asked.reset();
    searched.mutate(text);
  }

  return (
    <div className="min-w-0 space-y-6">
      <Section title={t("askTitle")}>
        <form onSubmit={ask} className="mb-3 flex flex-wrap items-start gap-1.5">
          <Input
            label={t("question")}
            className="grow basis-60 [&>label]:sr-only"
            placeholder={t("example")}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit" variant="primary" icon={MessageCircleQuestion} busy={asked.isPending}>
            {t("ask")}
          </Button>
          <Button icon={Search} busy={searched.isPending} onClick={search}>
            {t("findPassages")}
          </Button>
        </form>
        <div aria-live="polite" className="space-y-2">
          {error && <Notice tone="danger">{explain(error)}</Notice>}
          {asked.data && <Answer answered={asked.data} />}
          {searched.data?.map((passage, index) => (
            <Passage key={index} passage={passage} scored />
          ))}
          {searched.data?.length === 0 && <Notice>{t("noPassages")}</Notice>}
          {asked.isIdle && searched.isIdle && <p className="text-muted">{t("howToAsk")}</p>}
        </div>
      </Section>
      {Boolean(earlier.data?.length) && (
        <Section title={t("earlier")}>
          <div className="divide-y rounded-lg border">
            {earlier.data?.map(({ answered, created_at }) => (
              <details key={created_at} className="px-3 py-2">
                <summary className="flex items-center gap-2">
                  <span className="grow wrap-anywhere">{answered.question}</span>
                  {answered.verdict !== "answered" && <Badge>{t("noAnswer")}</Badge>}
                  <span className="text-xs whitespace-nowrap text-muted">{format.shortDate(created_at)}</span>
                </summary>
                <div className="mt-2 space-y-2">
                  <Answer answered={answered} />
                </div>
              </details>
            ))}
          </div>
        </Section>
      )}
    </div>
  );
}

function Answer({ answered }: { answered: Schemas["Answered"] }) {
  const { say, word } = useWording();
  const { answer, is_quoted, model, problem, sources, verdict } = answered;
  const [first] = sources;
  return (
    <>
      {problem && <Notice tone="warning">{say(problem)}</Notice>}
      {!first ? (
        <Notice>{word("asking", verdict)}</Notice>
      ) : (
        <>
          {!is_quoted && <p className="text-base whitespace-pre-wrap wrap-anywhere">{answer}</p>}
          {(is_quoted ? [{ ...first, text: answer }] : sources).map((passage, index) => (
            <Passage key={index} passage={passage} />
          ))}
          <p className="text-xs text-muted">
            {say({ code: is_quoted ? "asking.quoted" : "asking.by_model", args: { model: model ?? "" } })}
          </p>
        </>
      )}
    </>
  );
}
