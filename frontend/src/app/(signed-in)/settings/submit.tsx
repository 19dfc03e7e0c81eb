import { Button, type Form, Notice } from "@/kit";

/** The end of a form: a refusal that names no field, and the button that sends it. */
export function Submit({ form, label }: { form: Pick<Form<string>, "error" | "busy">; label: string }) {
  return (
    <>
      {form.error && <Notice tone="danger">{form.error}</Notice>}
      <div className="flex justify-end">
        <Button type="submit" variant="primary" busy={form.busy}>
          {label}
        </Button>
      </div>
    </>
  );
}
