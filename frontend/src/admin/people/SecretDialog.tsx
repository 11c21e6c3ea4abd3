import { useMutation } from "@tanstack/react-query";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Notice } from "../../ui/States";
import { useMessages } from "./messages";

interface Props {
  title: string;
  label: string;
  secret: string;
  note: string;
  /** The words on the button that copies, and what it copies. */
  copy: [label: string, text: string];
  onClose: () => void;
}

function SecretDialog({ title, label, secret, note, copy: [copyLabel, text], onClose }: Props) {
  const t = useMessages();
  // Over plain HTTP there is no `navigator.clipboard`, which also ends in the error state.
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(text) });
  return (
    <Dialog title={title} onClose={onClose}>
      <TextField
        readOnly
        label={label}
        className="figure"
        value={secret}
        onFocus={(event) => event.target.select()}
      />
      <Notice tone="warn">{note}</Notice>
      <div className="row">
        <Button variant="primary" onClick={() => copy.mutate()}>
          {copyLabel}
        </Button>
        <Button onClick={onClose}>{t.done}</Button>
        <span className="muted" role="status">
          {copy.isSuccess && t.copied}
          {copy.isError && t.copyByHand}
        </span>
      </div>
    </Dialog>
  );
}

export function PasswordDialog(props: { username: string; password: string; onClose: () => void }) {
  const t = useMessages();
  const { username, password } = props;
  return (
    <SecretDialog
      title={t.passwordOf(username)}
      label={t.password}
      secret={password}
      note={t.shownOnce}
      copy={[t.copy, `${location.origin}\n${t.username}: ${username}\n${t.password}: ${password}`]}
      onClose={props.onClose}
    />
  );
}

export function LinkDialog(props: {
  title: string;
  link: Shapes["SecretLink"];
  onClose: () => void;
}) {
  const t = useMessages();
  const { url, expires_at } = props.link;
  return (
    <SecretDialog
      title={props.title}
      label={t.link}
      secret={url}
      note={t.linkShownOnce(useFormats().dateTime(expires_at))}
      copy={[t.copyLink, url]}
      onClose={props.onClose}
    />
  );
}
