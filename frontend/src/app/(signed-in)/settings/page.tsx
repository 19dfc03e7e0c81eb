"use client";

import { CompanySection } from "./company";
import { LimitsSection } from "./limits";
import { MailboxesSection } from "./mailboxes";
import { ModelSection } from "./model";
import { People } from "./people";
import { SearchSection } from "./search";

export default function SettingsPage() {
  return (
    <div className="max-w-3xl space-y-8">
      <CompanySection />
      <People />
      <MailboxesSection />
      <ModelSection />
      <SearchSection />
      <LimitsSection />
    </div>
  );
}
