import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./Button";
import { useMessages } from "./messages";
import { ErrorNotice } from "./States";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const t = useMessages();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={`dialog stack ${wide ? "wide" : ""}`}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file input inside also fires `cancel`.
        if (event.target === ref.current) onClose();
      }}
    >
      <h2 id={id}>{title}</h2>
      {children}
      <Button variant="quiet" className="dialog-close" aria-label={t.close} onClick={onClose}>
        ✕
      </Button>
    </dialog>
  );
}

interface FormProps extends Props {
  /** The words on the button that confirms. */
  action: string;
  onSubmit: (form: FormData) => void;
  busy?: boolean;
  disabled?: boolean;
  danger?: boolean;
  error?: unknown;
}

export function FormDialog(props: FormProps) {
  const t = useMessages();
  return (
    <Dialog title={props.title} onClose={props.onClose} wide={props.wide}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          props.onSubmit(new FormData(event.currentTarget));
        }}
      >
        {props.children}
        <ErrorNotice error={props.error} />
        <div className="row">
          <Button
            type="submit"
            variant={props.danger ? "danger" : "primary"}
            busy={props.busy}
            disabled={props.disabled}
          >
            {props.action}
          </Button>
          <Button onClick={props.onClose}>{t.cancel}</Button>
        </div>
      </form>
    </Dialog>
  );
}
