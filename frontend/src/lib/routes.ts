import { useSearchParams } from "next/navigation";

export const BASE_PATH = "/api/brain/ui";
/** Of the deer-flow that Brain is inside. */
export const HOSTS_CHAT = "/workspace";

export const cardHref = (id: string) => `/?card=${id}`;
export const rfqHref = (id: string) => `/rfq?id=${id}`;
export const styleHref = (id: string) => `/style?id=${id}`;
export const clientHref = (id: string) => `/client?id=${id}`;
export const mailHref = (id: string) => `/mail?id=${id}`;
export const materialHref = (id: string) => `/book?material=${id}`;
export const runHref = (id: string) => `/dashboard/run?id=${id}`;

let isLeavingInbox = false;

/** Next.js calls this as it starts for another page, which may take a while to arrive. */
export function noteDestination(href: string): void {
  const path = new URL(href, window.location.origin).pathname.replace(BASE_PATH, "");
  isLeavingInbox = path !== "" && path !== "/";
}

/** Within the Inbox, a change of card needs nothing from the server's pages. */
export function showCard(id: string | null, how: "pushState" | "replaceState" = "replaceState"): void {
  isLeavingInbox = false;
  window.history[how](null, "", id ? `${BASE_PATH}?card=${id}` : BASE_PATH);
}

/** Of the record that the page's address names. One that was cut short names none, and the server says so. */
export function useRecordId(): string {
  const id = useSearchParams().get("id") ?? "";
  return /^[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}$/i.test(id) ? id : "0".repeat(32);
}

/** For a change that Brain makes by itself, which would call off the page that the person has asked for. */
export function moveOnTo(id: string | null): void {
  if (!isLeavingInbox) showCard(id);
}
