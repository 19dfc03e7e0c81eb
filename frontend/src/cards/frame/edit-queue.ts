import type { QueryClient } from "@tanstack/react-query";

import { api, ApiError, unwrap } from "@/lib/api/client";
import { cardQuery, keepCard } from "@/lib/api/queries";
import type { Card } from "@/lib/api/types";

import type { Values } from "../contract";

/** Sends one card's edits and decisions in the order they were made, each after the answer to the last. */
export class EditQueue {
  private last: Promise<unknown> = Promise.resolve();
  private refusals = 0;
  /** The version that each of this person's edits made, by the version that it was made on. */
  private ownSteps = new Map<number, number>();

  constructor(
    private client: QueryClient,
    private opened: Card,
  ) {}

  get newest(): Card {
    return this.client.getQueryData(cardQuery(this.opened.id).queryKey) ?? this.opened;
  }

  private get params() {
    return { path: { card_id: this.opened.id } };
  }

  edit(change: Values | ((newest: Values) => Values)): Promise<Card> {
    return this.enqueue(async () => {
      const { version, draft } = this.newest;
      const edit = typeof change === "function" ? change(draft ?? {}) : change;
      const card = await unwrap(
        api.POST("/cards/{card_id}/edits", { params: this.params, body: { version, edit } }),
      );
      if (card.version > version) this.ownSteps.set(version, card.version);
      return card;
    });
  }

  /** Names the version that was on screen, moved on only by this person's own edits. */
  decide(seen: Card, action: string, payload: Values = {}): Promise<Card> {
    return this.enqueue(() => {
      let version = seen.version;
      for (const [from, to] of this.ownSteps) if (from === version) version = to;
      const body = { version, action, payload, preview_sha256: seen.preview?.sha256 };
      return unwrap(api.POST("/cards/{card_id}/decisions", { params: this.params, body }));
    });
  }

  /** Waits for what is queued, and says whether all of it took effect. */
  async drained(): Promise<boolean> {
    const before = this.refusals;
    await this.last;
    return this.refusals === before;
  }

  private enqueue(send: () => Promise<Card>): Promise<Card> {
    const done = this.last.then(send).then(
      (card) => {
        keepCard(this.client, card);
        return card;
      },
      (error: unknown) => {
        this.refusals += 1;
        if (error instanceof ApiError && error.problem?.card) keepCard(this.client, error.problem.card);
        throw error;
      },
    );
    this.last = done.catch(() => undefined);
    return done;
  }
}
