import { useMutation } from "@tanstack/react-query";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Notice } from "../../ui/States";
import { useMessages } from "./messages";

interface Props {
  username: string;
  password: string;
  onClose: () => void;
}

export function PasswordDialog({ username, password, onClose }: Props) {
  const t = useMessages();
  const copy = useMutation({
    // Over plain HTTP there is no `navigator.clipboard`, which also ends in the error state.
    mutationFn: async () =>
      navigator.clipboard.writeText(
        `${location.origin}\n${t.username}: ${username}\n${t.password}: ${password}`,
      ),
  });
  return (
    <Dialog title={t.passwordOf(username)} onClose={onClose}>
      <TextField
        readOnly
        label={t.password}
        className="figure"
        value={password}
        onFocus={(event) => event.target.select()}
      />
      <Notice tone="warn">{t.shownOnce}</Notice>
      <div className="row">
        <Button variant="primary" onClick={() => copy.mutate()}>
          {t.copy}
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
