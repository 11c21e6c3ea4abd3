import { useId } from "react";
import { useMe } from "../../account/session";
import { api, call } from "../../api/client";
import type { Role, Shapes } from "../../api/shapes";
import { useWords } from "../../i18n/words";
import { Choice, Fault, TextField } from "../../ui/Field";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { personName } from "../links";
import { useAdminWords } from "../words";
import { type Member, useMembers } from "./members";
import { useMessages } from "./messages";

type OnAccount = (account: Shapes["Account"]) => void;

const placeFrom = (form: FormData) => ({
  roles: form.getAll("roles") as Role[],
  group: `${form.get("group")}`,
});

export function AddPerson({ existing, onAccount }: { existing?: boolean; onAccount: OnAccount }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const add = (form: FormData) => {
    const names = { username: `${form.get("username")}`, name: `${form.get("name") ?? ""}` };
    const body = { ...names, ...placeFrom(form), existing };
    return call(
      api.POST("/api/campaigns/{campaign}/members/", { params: { path: { campaign } }, body }),
    );
  };
  return (
    <Action
      variant={existing ? undefined : "primary"}
      label={existing ? t.addExisting : t.create}
      title={existing ? t.addExistingTitle : t.create}
      confirm={existing ? t.add : undefined}
      run={add}
      onDone={onAccount}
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
          <PlaceFields rolesFault={fault("roles")} groupFault={fault("group")} />
        </>
      )}
    </Action>
  );
}

export function MemberActions({ member, onAccount }: { member: Member; onAccount: OnAccount }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const params = { path: { campaign, id: member.person.id } };
  const change = (body: Shapes["MemberChange"]) =>
    call(api.PUT("/api/campaigns/{campaign}/members/{id}/", { params, body }));
  const name = personName(member.person);
  const suspension = member.suspended ? t.lift : t.suspend;
  // Resetting one's own password would end the session before the new one could be read.
  const own = member.person.id === useMe().id;
  return (
    <div className="row-actions">
      {!own && (
        <>
          <Action
            small
            danger={!member.suspended}
            label={suspension.label}
            title={suspension.title(name)}
            run={() => change({ suspended: !member.suspended })}
          >
            <p>{suspension.warning}</p>
          </Action>
          <Action
            small
            danger
            label={t.reset.label}
            title={t.reset.title(name)}
            run={() =>
              call(api.POST("/api/campaigns/{campaign}/members/{id}/password/", { params }))
            }
            onDone={onAccount}
          >
            <p>{t.reset.warning}</p>
          </Action>
        </>
      )}
      <Action
        small
        label={t.edit}
        title={name}
        confirm={t.save}
        run={(form) => change(placeFrom(form))}
      >
        {(fault) => (
          <PlaceFields member={member} rolesFault={fault("roles")} groupFault={fault("group")} />
        )}
      </Action>
    </div>
  );
}

function PlaceFields(props: { member?: Member; rolesFault?: string; groupFault?: string }) {
  const t = useMessages();
  const { member } = props;
  const { roles } = useWords();
  const id = useId();
  const groups = new Set(useMembers().data?.items.map(({ group }) => group));
  return (
    <>
      <fieldset className="choices">
        <legend>{t.roles}</legend>
        {(Object.keys(roles) as Role[]).map((role) => (
          <Choice
            key={role}
            name="roles"
            value={role}
            defaultChecked={member?.roles.includes(role)}
            label={
              <span>
                {roles[role]} <span className="muted small">{t.duties[role]}</span>
              </span>
            }
          />
        ))}
        {member && <p className="muted small">{t.rolesHint}</p>}
        <Fault>{props.rolesFault}</Fault>
      </fieldset>
      <TextField
        label={useAdminWords().group}
        hint={t.groupHint}
        name="group"
        list={id}
        defaultValue={member?.group}
        error={props.groupFault}
      />
      <datalist id={id}>
        {[...groups].filter(Boolean).map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
    </>
  );
}
