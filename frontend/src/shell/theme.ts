import { kept } from "@/lib/kept";

export const THEMES = ["system", "light", "dark"] as const;

export const theme = kept<(typeof THEMES)[number]>("localStorage", "brain.theme", "system");

export function chooseTheme(chosen: (typeof THEMES)[number]): void {
  theme.change(() => chosen);
  document.documentElement.dataset.theme = chosen;
}
