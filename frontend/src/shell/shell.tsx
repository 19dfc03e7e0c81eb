import { Plus, Search, WifiOff } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type MouseEvent, type ReactNode, useState } from "react";

import { Button, toast } from "@/kit";
import { keysOf, useShortcut } from "@/lib/shortcuts";
import { useWords } from "@/lib/words";

import { AccountMenu } from "./account-menu";
import { Arrivals, useNewRequest } from "./arrivals/arrivals";
import { HelpDialog } from "./help";
import { useLiveUpdates } from "./live";
import { Logo } from "./logo";
import { Navigation } from "./navigation";
import { SearchDialog } from "./search";
import { words } from "./words";

export function Shell({ children }: { children: ReactNode }) {
  const t = useWords(words);
  const connected = useLiveUpdates();

  // Next.js would hand a page that it cannot fetch to the browser, which would show its own error in Brain's place.
  function holdLinks(event: MouseEvent) {
    if (connected || !(event.target as Element).closest("main a[href]:not([data-card-row])")) return;
    event.preventDefault();
    toast(t("opensLater"), "warning");
  }

  return (
    <Arrivals>
      <div className="flex h-dvh flex-col">
        <TopBar />
        {!connected && (
          <p
            role="status"
            className="flex items-center justify-center gap-2 bg-warning-soft px-3 py-1.5 text-xs text-warning md:mx-2 md:mb-2 md:rounded-lg"
          >
            <WifiOff />
            {t("connectionLost")}
          </p>
        )}
        <main
          onClickCapture={holdLinks}
          className="min-h-0 grow overflow-hidden border-t bg-surface md:mx-2 md:mb-2 md:rounded-lg md:border md:shadow-xs"
        >
          {children}
        </main>
      </div>
    </Arrivals>
  );
}

function TopBar() {
  const t = useWords(words);
  const path = usePathname();
  const router = useRouter();
  const newRequest = useNewRequest();
  const [dialog, setDialog] = useState<"search" | "help" | null>(null);
  useShortcut("search", () => setDialog("search"));
  useShortcut("help", () => setDialog("help"));
  useShortcut("newRequest", newRequest);
  useShortcut("chat", () => path === "/chat" || router.push("/chat"));

  return (
    <header className="flex h-12 shrink-0 items-center gap-1.5 px-2 md:px-4">
      <span className="mr-3 flex items-center gap-2 font-semibold max-sm:hidden">
        <Logo />
        Brain
      </span>
      <Navigation />
      <Button variant="quiet" icon={Search} onClick={() => setDialog("search")}>
        <span className="font-normal max-2xl:sr-only">{t("search")}</span>
        <kbd aria-hidden className="rounded border px-1 font-sans text-xs font-normal max-lg:hidden">
          {keysOf("search").join(" ")}
        </kbd>
      </Button>
      <Button icon={Plus} onClick={newRequest}>
        <span className="max-sm:sr-only">{t("newRequest")}</span>
      </Button>
      <AccountMenu onHelp={() => setDialog("help")} />
      {dialog === "search" && <SearchDialog onClose={() => setDialog(null)} />}
      {dialog === "help" && <HelpDialog onClose={() => setDialog(null)} />}
    </header>
  );
}
