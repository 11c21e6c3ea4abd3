import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, call } from "../api/client";
import { faultAt } from "../api/problem";
import { Button } from "../ui/Button";
import { Dialog, FormDialog } from "../ui/Dialog";
import { TextField } from "../ui/Field";
import { ErrorNotice, Notice } from "../ui/States";
import { useMessages } from "./messages";
import { signOut, useMe } from "./session";

export function AccountMenu() {
  const t = useMessages();
  const me = useMe();
  const [, navigate] = useLocation();
  const [showing, show] = useState<"menu" | "password" | "changed" | null>(null);
  const leave = useMutation({ mutationFn: signOut, onSuccess: () => navigate("/") });
  const name = me.name || me.username;
  return (
    <>
      <Button variant="quiet" aria-label={`${t.account}: ${name}`} onClick={() => show("menu")}>
        <span className="account-name">{name}</span>
      </Button>
      {showing === "password" ? (
        <PasswordDialog onClose={() => show(null)} onChanged={() => show("changed")} />
      ) : (
        showing && (
          <Dialog title={t.account} onClose={() => show(null)}>
            <p>
              {me.name} <span className="muted">{me.username}</span>
            </p>
            {showing === "changed" && <Notice tone="good">{t.changed}</Notice>}
            <ErrorNotice error={leave.error} />
            <div className="row">
              <Button onClick={() => show("password")}>{t.changePassword}</Button>
              <Button busy={leave.isPending} onClick={() => leave.mutate()}>
                {t.signOut}
              </Button>
            </div>
          </Dialog>
        )
      )}
    </>
  );
}

function PasswordDialog({ onClose, onChanged }: { onClose: () => void; onChanged: () => void }) {
  const t = useMessages();
  const change = useMutation({
    mutationFn: (form: FormData) => {
      const body = { current: `${form.get("current")}`, password: `${form.get("password")}` };
      return call(api.POST("/api/me/password/", { body }));
    },
    onSuccess: onChanged,
    gcTime: 0,
  });
  const [current, fresh] = ["current", "password"].map((path) => faultAt(change.error, path));
  return (
    <FormDialog
      title={t.changePassword}
      action={t.changePassword}
      onClose={onClose}
      onSubmit={change.mutate}
      busy={change.isPending}
      error={current || fresh ? null : change.error}
    >
      <TextField
        label={t.current}
        name="current"
        type="password"
        autoComplete="current-password"
        error={current}
        required
      />
      <TextField
        label={t.fresh}
        hint={t.freshHint}
        name="password"
        type="password"
        autoComplete="new-password"
        error={fresh}
        required
      />
    </FormDialog>
  );
}
