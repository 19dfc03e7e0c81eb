import "./globals.css";

import type { Metadata } from "next";
import type { ReactNode } from "react";

import { Providers } from "@/shell/providers";

export const metadata: Metadata = { title: "Brain" };

const THEME_BEFORE_FIRST_PAINT = `try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["brain.theme"]);
} catch {}`;

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script>{THEME_BEFORE_FIRST_PAINT}</script>
      </head>
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
