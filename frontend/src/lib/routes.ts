export const BASE_PATH = "/api/brain/ui";

export const cardHref = (id: string) => `/?card=${id}`;
export const rfqHref = (id: string) => `/rfq?id=${id}`;
export const runHref = (id: string) => `/dashboard/run?id=${id}`;

/** Within the Inbox, a change of card needs nothing from the server's pages. */
export function showCard(id: string | null, how: "pushState" | "replaceState" = "replaceState"): void {
  window.history[how](null, "", id ? `${BASE_PATH}?card=${id}` : BASE_PATH);
}
