import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useMessages as useAccountWords } from "../../account/messages";
import { useMe } from "../../account/session";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Dialog } from "../../ui/Dialog";
import { Choice, TextField } from "../../ui/Field";
import { Loaded } from "../../ui/States";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { Facts } from "../Facts";
import { personName } from "../links";
import { useAdminWords } from "../words";
import { PlaceFields, placeFrom, QuotaField, quotaFrom } from "./fields";
import { type Member, SWITCHES, stops } from "./members";
import { useMessages } from "./messages";
import { LinkDialog } from "./SecretDialog";
import { QuotaOf, RolesOf, StatusOf } from "./status";

export function PersonDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const t = useMessages();
  const words = useAdminWords();
  const { dateTime } = useFormats();
  const own = member.person.id === useMe().id;
  return (
    <Dialog title={personName(member.person)} onClose={onClose}>
      <StatusOf member={member} />
      <Facts
        facts={[
          [t.roles, <RolesOf key="roles" member={member} />],
          [words.group, member.group || "–"],
          [t.quota, <QuotaOf key="quota" member={member} />],
          [t.lastLogin, member.last_login ? dateTime(member.last_login) : "–"],
        ]}
      />
      {!member.erased && (
        <>
          <Payee member={member} />
          <div className="row person-actions">
            <Edit member={member} />
            {!own && <Sanctions member={member} />}
          </div>
        </>
      )}
    </Dialog>
  );
}

function usePerson(member: Member) {
  const { campaign } = useCampaign();
  const params = { path: { campaign, id: member.person.id } };
  return {
    params,
    name: personName(member.person),
    change: (body: Shapes["MemberChange"]) =>
      call(api.PUT("/api/campaigns/{campaign}/members/{id}/", { params, body })),
  };
}

function Payee({ member }: { member: Member }) {
  const t = useMessages();
  const { payee: words } = useAccountWords();
  const { params } = usePerson(member);
  const query = useQuery({
    queryKey: useCampaign().key("payee", member.person.id),
    queryFn: () => call(api.GET("/api/campaigns/{campaign}/members/{id}/payee/", { params })),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ name, account, bank }) =>
        account ? (
          <Facts
            facts={[
              [words.name, name],
              [words.account, account],
              [words.bank, bank || "–"],
            ]}
          />
        ) : (
          <p className="muted">{t.noPayee}</p>
        )
      }
    </Loaded>
  );
}

function Edit({ member }: { member: Member }) {
  const t = useMessages();
  const { name, change } = usePerson(member);
  const save = (form: FormData) =>
    change({ name: `${form.get("name")}`, ...placeFrom(form), ...quotaFrom(form) });
  return (
    <Action variant="primary" label={t.edit} title={t.editTitle(name)} confirm={t.save} run={save}>
      {(fault) => (
        <>
          <TextField
            label={t.name}
            name="name"
            autoComplete="off"
            defaultValue={member.person.name}
            error={fault("name")}
          />
          <PlaceFields member={member} fault={fault} />
          <QuotaField value={member.daily_quota} fault={fault} />
        </>
      )}
    </Action>
  );
}

/** What an admin does not do to their own account. */
function Sanctions({ member }: { member: Member }) {
  return (
    <>
      <ResetPassword member={member} />
      {member.active && <Switch member={member} to={member.suspended ? "lift" : "suspend"} />}
      <Switch member={member} to={member.active ? "deactivate" : "reactivate"} />
      {!member.active && <Erase member={member} />}
    </>
  );
}

function Switch({ member, to }: { member: Member; to: keyof typeof SWITCHES }) {
  const words = useMessages()[to];
  const { name, change } = usePerson(member);
  return (
    <Action
      danger={stops(to)}
      label={words.label}
      title={words.title(name)}
      run={() => change(SWITCHES[to])}
    >
      <p>{words.warning}</p>
    </Action>
  );
}

function ResetPassword({ member }: { member: Member }) {
  const t = useMessages();
  const { params, name } = usePerson(member);
  const [link, showLink] = useState<Shapes["SecretLink"] | null>(null);
  return (
    <>
      <Action
        danger
        label={t.reset.label}
        title={t.reset.title(name)}
        run={() => call(api.POST("/api/campaigns/{campaign}/members/{id}/password/", { params }))}
        onDone={showLink}
      >
        <p>{t.reset.warning}</p>
      </Action>
      {link && <LinkDialog title={t.linkOf(name)} link={link} onClose={() => showLink(null)} />}
    </>
  );
}

function Erase({ member }: { member: Member }) {
  const t = useMessages();
  const { params, name } = usePerson(member);
  const erase = (form: FormData) => {
    const body = { even_if_owed: form.has("even_if_owed") };
    return call(api.POST("/api/campaigns/{campaign}/members/{id}/erase/", { params, body }));
  };
  return (
    <Action danger label={t.erase.label} title={t.erase.title(name)} run={erase}>
      <p>{t.erase.warning}</p>
      <Choice name="even_if_owed" label={t.evenIfOwed} />
      <Choice required label={t.cannotUndo} />
    </Action>
  );
}
