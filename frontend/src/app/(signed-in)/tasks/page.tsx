"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { ListChecks } from "lucide-react";
import { useState } from "react";

import { AnswerableMail } from "@/cards/shared/answerable-mail";
import { Badge, Checkbox, DateField, Dialog, Empty, Loaded, Page, Select, Tabs, TextArea } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { colleaguesQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useFormat, useWords } from "@/lib/words";
import { daysUntil } from "@/lib/words/format";

import { words } from "./words";

type Task = Schemas["TaskView"];
const SHELVES = ["mine", "everyone", "done"] as const;

export default function TasksPage() {
  const t = useWords(words);
  const me = useMe();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>("mine");
  const done = shelf === "done";
  const tasks = useQuery({
    queryKey: ["tasks", done],
    queryFn: () => unwrap(api.GET("/tasks", { params: { query: { done } } })),
    select: (all) => all.filter((task) => shelf !== "mine" || task.owner_id === me.id),
  });
  const tabs = SHELVES.map((value) => ({ value, label: t(value) }));
  return (
    <Page title={t("title")}>
      <Tabs label={t("title")} tabs={tabs} value={shelf} onChange={setShelf} className="mb-3">
        <Loaded query={tasks}>
          {(listed) =>
            listed.length ? (
              <ul className="divide-y rounded-lg border">
                {listed.map((task) => (
                  <TaskRow key={task.id} task={task} />
                ))}
              </ul>
            ) : (
              <Empty icon={ListChecks} title={t("none")} hint={t("noneHint")} />
            )
          }
        </Loaded>
      </Tabs>
    </Page>
  );
}

function TaskRow({ task }: { task: Task }) {
  const t = useWords(words);
  const format = useFormat();
  const client = useQueryClient();
  const { data: colleagues = [] } = useQuery(colleaguesQuery);
  const [showsMail, setShowsMail] = useState(false);

  async function change(body: Schemas["TaskChange"]) {
    await unwrap(api.PATCH("/tasks/{task_id}", { params: { path: { task_id: task.id } }, body }));
    await client.invalidateQueries({ queryKey: ["tasks"] });
  }

  return (
    <li className="flex flex-wrap items-start gap-x-2 px-3 py-1.5">
      <Checkbox
        bare
        className="pt-1.5"
        label={t("isDone", { title: task.title })}
        checked={Boolean(task.done_at)}
        onCommit={(done) => change({ done })}
      />
      <div className="min-w-0 grow basis-64">
        <TextArea
          bare
          rows={1}
          className="*:resize-none"
          label={t("task")}
          value={task.title}
          onCommit={(title) => change({ title })}
        />
        <p className="flex flex-wrap items-center gap-x-2 px-2 pb-1 text-xs text-muted">
          <button type="button" className="link max-w-full truncate" onClick={() => setShowsMail(true)}>
            {[task.party, task.subject].filter(Boolean).join(" · ") || t("mail")}
          </button>
          {task.done_at
            ? t("doneBy", { name: task.done_by ?? "", date: format.date(task.done_at) })
            : task.due && daysUntil(task.due) < 0 && <Badge tone="danger">{t("overdue")}</Badge>}
        </p>
      </div>
      <Select<string>
        bare
        className="w-40"
        label={t("owner")}
        none={t("nobody")}
        options={colleagues.map(({ id, name }) => ({ value: id, label: name }))}
        value={task.owner_id}
        onCommit={(owner_id: string | null) => change({ owner_id })}
      />
      <DateField
        bare
        className="w-36"
        label={t("due")}
        value={task.due}
        hint={task.due_is_guessed && <span className="px-2">{t("guessed")}</span>}
        onCommit={(due) => change({ due })}
      />
      {showsMail && (
        <Dialog wide title={t("mail")} onClose={() => setShowsMail(false)}>
          <AnswerableMail mailId={task.mail_id} />
        </Dialog>
      )}
    </li>
  );
}
