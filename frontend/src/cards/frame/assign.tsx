import { useQuery } from "@tanstack/react-query";
import { UserRound } from "lucide-react";
import { useState } from "react";

import { Button, IconButton, Menu, MenuItem, MenuNote } from "@/kit";
import { api, unwrap } from "@/lib/api/client";
import { colleaguesQuery } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";
import { useMe } from "@/lib/me";
import { useWording, useWords } from "@/lib/words";

import { useCardShortcut } from "./in-place";
import { words } from "./words";

export function Assign({ card }: { card: Card }) {
  const t = useWords(words);
  const { word } = useWording();
  const me = useMe();
  const [open, setOpen] = useState(false);
  const { data: colleagues = [] } = useQuery({ ...colleaguesQuery, staleTime: open ? 0 : Infinity });
  useCardShortcut("assign", () => setOpen(true));
  const assign = (user_id: string | null) =>
    unwrap(
      api.PUT("/cards/{card_id}/assignee", { params: { path: { card_id: card.id } }, body: { user_id } }),
    );

  const trigger = card.assignee ? (
    <Button small variant="quiet" icon={UserRound} aria-label={t("assignedTo", card.assignee)}>
      <span className="max-w-28 truncate">{card.assignee.name}</span>
    </Button>
  ) : (
    <IconButton label={t("assign")} icon={UserRound} />
  );
  return (
    <Menu trigger={trigger} open={open} onOpenChange={setOpen}>
      <MenuNote>{t("assignMeans", { role: word("role", card.role) })}</MenuNote>
      {colleagues
        .filter(({ roles }) => roles.includes(card.role))
        .toSorted((a, b) => Number(b.id === me.id) - Number(a.id === me.id))
        .map(({ id, name }) => (
          <MenuItem key={id} chosen={id === card.assignee?.id} onSelect={() => assign(id)}>
            {name}
          </MenuItem>
        ))}
      <MenuItem chosen={!card.assignee} onSelect={() => assign(null)}>
        {t("anyone", { role: word("role", card.role) })}
      </MenuItem>
    </Menu>
  );
}
