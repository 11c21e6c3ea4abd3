import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelling {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
}

interface Wiring {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

/** A label, a hint and an error around any control: `{(wiring) => <select {...wiring} />}`. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelling & { children: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-invalid": !!error, "aria-describedby": `${id}-notes` })}
      <div id={`${id}-notes`}>
        {hint && <p className="muted small">{hint}</p>}
        <Fault>{error}</Fault>
      </div>
    </div>
  );
}

export function TextField({ label, hint, error, ...input }: Labelling & ComponentProps<"input">) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(wiring) => <input {...wiring} {...input} />}
    </Field>
  );
}

export function TextArea({ label, hint, error, ...area }: Labelling & ComponentProps<"textarea">) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(wiring) => <textarea rows={3} {...wiring} {...area} />}
    </Field>
  );
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Choice({ label, ...input }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className="choice">
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}

export function Fault({ children, id }: { children?: string; id?: string }) {
  return children ? (
    <p className="fault" role="alert" id={id}>
      {children}
    </p>
  ) : null;
}
