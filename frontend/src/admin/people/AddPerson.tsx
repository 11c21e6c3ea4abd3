import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { TextField } from "../../ui/Field";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { PlaceFields, placeFrom } from "./fields";
import { useMessages } from "./messages";
import { PasswordDialog } from "./SecretDialog";

export function AddPerson({ existing }: { existing?: boolean }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const [account, showAccount] = useState<Shapes["Account"] | null>(null);
  const add = (form: FormData) => {
    const names = { username: `${form.get("username")}`, name: `${form.get("name") ?? ""}` };
    const body = { ...names, ...placeFrom(form), existing };
    return call(
      api.POST("/api/campaigns/{campaign}/members/", { params: { path: { campaign } }, body }),
    );
  };
  return (
    <>
      <Action
        variant={existing ? undefined : "primary"}
        label={existing ? t.addExisting : t.create}
        title={existing ? t.addExistingTitle : t.create}
        confirm={existing ? t.add : undefined}
        run={add}
        onDone={showAccount}
      >
        {(fault) => (
          <>
            <TextField
              label={t.username}
              hint={existing ? t.existingHint : t.usernameHint}
              name="username"
              autoComplete="off"
              required
              error={fault("username")}
            />
            {!existing && (
              <TextField label={t.name} name="name" autoComplete="off" error={fault("name")} />
            )}
            <PlaceFields fault={fault} />
          </>
        )}
      </Action>
      {account?.password && (
        <PasswordDialog
          username={account.person.username}
          password={account.password}
          onClose={() => showAccount(null)}
        />
      )}
    </>
  );
}
