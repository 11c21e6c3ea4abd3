import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { faultAt, Problem } from "../api/problem";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { ErrorNotice, Notice } from "../ui/States";
import { useMessages } from "./messages";

type Text = (name: string) => string;
type FaultAt = (path: string) => string | undefined;

interface Props {
  /** The words on the button. */
  action: string;
  /** What to say once it has worked. */
  done?: string;
  run: (text: Text) => Promise<unknown>;
  children?: (fault: FaultAt) => ReactNode;
}

/** A form that holds a password, which neither it nor the cache keeps after use. */
export function Form({ action, done, run, children }: Props) {
  const t = useMessages();
  const sending = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const data = new FormData(form);
      const text: Text = (name) => `${data.get(name) ?? ""}`;
      if (data.has("again") && text("again") !== text("password"))
        throw new Problem(400, "invalid", t.differs, { again: [t.differs] });
      await run(text);
      for (const input of form.querySelectorAll<HTMLInputElement>("[type=password]"))
        input.value = "";
    },
    gcTime: 0,
  });
  const { error } = sending;
  const atFields = error instanceof Problem && Object.keys(error.fields).length > 0;
  return (
    <form
      className="stack"
      onInput={() => sending.isSuccess && sending.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        sending.mutate(event.currentTarget);
      }}
    >
      {children?.((path) => faultAt(error, path))}
      <ErrorNotice error={atFields ? null : error} />
      {done && sending.isSuccess && <Notice tone="good">{done}</Notice>}
      <Button type="submit" variant="primary" busy={sending.isPending}>
        {action}
      </Button>
    </form>
  );
}

export function CurrentPassword({ fault }: { fault: FaultAt }) {
  return (
    <TextField
      label={useMessages().current}
      name="current"
      type="password"
      autoComplete="current-password"
      error={fault("current")}
      required
    />
  );
}

/** Typed twice, since no mail can put a slip right. */
export function NewPassword({ fault }: { fault: FaultAt }) {
  const t = useMessages();
  const secret = { type: "password", autoComplete: "new-password", required: true };
  return (
    <>
      <TextField
        {...secret}
        label={t.fresh}
        hint={t.freshHint}
        name="password"
        error={fault("password")}
      />
      <TextField {...secret} label={t.again} name="again" error={fault("again")} />
    </>
  );
}
