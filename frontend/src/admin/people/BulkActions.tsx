import type { ReactNode } from "react";
import { api, call } from "../../api/client";
import type { Role, Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/States";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useDownloads } from "./downloads";
import { GroupField, QuotaField, quotaFrom, SelectField } from "./fields";
import { type Member, SWITCHES, stops } from "./members";
import { useMessages } from "./messages";

const MOST_NAMED = 12;

interface Selection {
  chosen: Member[];
  onDone: () => void;
}

export function BulkActions(selection: Selection) {
  const t = useMessages();
  const roles = Object.entries(useWords().roles);
  const { links } = useDownloads();
  const { chosen } = selection;
  const applies = {
    suspend: chosen.some((member) => member.active && !member.suspended),
    lift: chosen.some((member) => member.suspended),
    deactivate: chosen.some((member) => member.active),
    reactivate: chosen.some((member) => !member.active),
  };
  const waiting = chosen.filter((member) => member.active && !member.has_password);
  return (
    <>
      <Bulk
        {...selection}
        label={t.setGroup}
        change={(form) => ({ group: `${form.get("group")}` })}
      >
        {(fault) => <GroupField hint={t.blankGroup} error={fault("group")} />}
      </Bulk>
      <Bulk {...selection} label={t.setQuota} change={quotaFrom}>
        {(fault) => <QuotaField fault={fault} />}
      </Bulk>
      <Bulk
        {...selection}
        label={t.changeRoles}
        change={(form) => ({
          add_role: (form.get("add") as Role) || null,
          remove_role: (form.get("remove") as Role) || null,
        })}
      >
        {() => (
          <>
            <SelectField label={t.addRole} name="add" options={[["", "–"], ...roles]} />
            <SelectField label={t.removeRole} name="remove" options={[["", "–"], ...roles]} />
            <p className="muted small">{t.rolesHint}</p>
          </>
        )}
      </Bulk>
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[])
        .filter((name) => applies[name])
        .map((name) => (
          <Bulk
            {...selection}
            key={name}
            danger={stops(name)}
            label={t[name].label}
            change={() => SWITCHES[name]}
          >
            {() => <p>{t[name].warning}</p>}
          </Bulk>
        ))}
      {waiting.length > 0 && (
        <Button
          small
          busy={links.isPending}
          onClick={() => links.mutate(waiting.map(({ person }) => person.id))}
        >
          {t.downloadLinks(waiting.length)}
        </Button>
      )}
      <ErrorNotice error={links.error} />
    </>
  );
}

interface Props extends Selection {
  label: string;
  danger?: boolean;
  change: (form: FormData) => Omit<Shapes["BulkChange"], "people">;
  children: (fault: (path: string) => string | undefined) => ReactNode;
}

function Bulk({ chosen, onDone, label, danger, change, children }: Props) {
  const t = useMessages();
  const { list } = useFormats();
  const { campaign } = useCampaign();
  const names = chosen.slice(0, MOST_NAMED).map(({ person }) => person.name || person.username);
  const run = async (form: FormData) => {
    const body = { ...change(form), people: chosen.map(({ person }) => person.id) };
    await call(
      api.PUT("/api/campaigns/{campaign}/members/", { params: { path: { campaign } }, body }),
    );
  };
  const title = t.forMany(label, chosen.length);
  return (
    <Action small danger={danger} label={label} title={title} run={run} onDone={onDone}>
      {(fault) => (
        <>
          <p className="muted written">
            {list(names)}
            {chosen.length > MOST_NAMED && " …"}
          </p>
          {children(fault)}
        </>
      )}
    </Action>
  );
}
