import { type ReactNode, useState } from "react";
import { faultAt } from "../api/problem";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { refresh, useAction, useCampaign } from "./campaign";

type FaultAt = (path: string) => string | undefined;

interface Props<Result> {
  /** The words on the button that opens the dialog. */
  label: string;
  title: string;
  /** The words on the button that confirms, if they are not `label`. */
  confirm?: string;
  variant?: "primary" | "quiet";
  small?: boolean;
  disabled?: boolean;
  danger?: boolean;
  run: (form: FormData) => Promise<Result>;
  onDone?: (result: Result) => void;
  children: ReactNode | ((fault: FaultAt) => ReactNode);
}

/** A button that asks before it acts. */
export function Action<Result>(props: Props<Result>) {
  const [open, setOpen] = useState(false);
  const { variant, small, disabled } = props;
  return (
    <>
      <Button variant={variant} small={small} disabled={disabled} onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {open && <Asking {...props} close={() => setOpen(false)} />}
    </>
  );
}

function Asking<Result>({ children, close, ...props }: Props<Result> & { close: () => void }) {
  const { campaign } = useCampaign();
  const action = useAction(props.run, (result) => {
    close();
    props.onDone?.(result);
  });
  let shownAtField = false;
  const fault: FaultAt = (path) => {
    const words = faultAt(action.error, path);
    shownAtField ||= !!words;
    return words;
  };
  const fields = typeof children === "function" ? children(fault) : children;
  return (
    <FormDialog
      title={props.title}
      action={props.confirm ?? props.label}
      danger={props.danger}
      busy={action.isPending}
      error={shownAtField ? null : action.error}
      onSubmit={action.mutate}
      onClose={() => {
        // A refusal often means that the page behind is out of date.
        if (action.isError) refresh(campaign);
        close();
      }}
    >
      {fields}
    </FormDialog>
  );
}
