import "./policy.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { faultAt } from "../../api/problem";
import { Button } from "../../ui/Button";
import { FormDialog } from "../../ui/Dialog";
import { ErrorNotice, Notice } from "../../ui/States";
import { useMessages } from "./messages";
import { isStale, type Revision } from "./revision";

interface Props<Edits> {
  revision: Revision<Edits>;
  /** The part of a policy to save; null while a field cannot be read. */
  changes: Record<string, unknown> | null;
  /** What the version that overtook the edits changed. */
  overtaken: string;
  children: ReactNode;
}

/** An editor's fields, above a bar that saves them as a new version. */
export function RevisionForm<Edits>({ revision, changes, overtaken, children }: Props<Edits>) {
  const t = useMessages();
  const { base, origin, edits, saving } = revision;
  const form = useRef<HTMLFormElement>(null);
  const [discarding, setDiscarding] = useState(false);
  useEffect(() => {
    if (saving.error) focusFault(form.current);
  }, [saving.error]);
  const rebased = base.id !== origin.id;
  const ofTheWhole = faultAt(saving.error, "");
  return (
    <>
      <form
        ref={form}
        className="stack revision"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (changes) saving.mutate(changes);
          else focusFault(form.current);
        }}
      >
        <fieldset className="stack" inert={saving.isPending}>
          {children}
        </fieldset>
        <div className="card stack save-bar">
          {rebased && (
            <Notice tone="warn">
              {t.overtaken(base.number)} {overtaken}
            </Notice>
          )}
          {ofTheWhole ? (
            <Notice tone="bad">{ofTheWhole}</Notice>
          ) : (
            !(rebased && isStale(saving.error)) && <ErrorNotice error={saving.error} />
          )}
          <div className="row">
            <Button type="submit" variant="primary" disabled={!edits} busy={saving.isPending}>
              {t.save}
            </Button>
            <Button disabled={!edits} onClick={() => setDiscarding(true)}>
              {t.discard}
            </Button>
            <span role="status">
              {edits
                ? t.unsaved
                : saving.data
                  ? t.saved(saving.data.number)
                  : t.version(base.number)}
            </span>
            <span className="muted small push">{t.appliesToNewWork}</span>
          </div>
        </div>
      </form>
      {discarding && (
        <FormDialog
          danger
          title={t.discardTitle}
          action={t.discard}
          onClose={() => setDiscarding(false)}
          onSubmit={() => {
            revision.discard();
            setDiscarding(false);
          }}
        />
      )}
    </>
  );
}

function focusFault(form: HTMLFormElement | null) {
  const field = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.focus();
  field?.scrollIntoView({ block: "center" });
}
