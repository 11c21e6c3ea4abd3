import { useId } from "react";
import type { Role } from "../../api/shapes";
import { useWords } from "../../i18n/words";
import { Choice, Fault, Field, TextField } from "../../ui/Field";
import { useAdminWords } from "../words";
import { type Member, useGroups, useMembers } from "./members";
import { useMessages } from "./messages";

type FaultAt = (path: string) => string | undefined;

export const placeFrom = (form: FormData) => ({
  roles: form.getAll("roles") as Role[],
  group: `${form.get("group")}`,
});

export const quotaFrom = (form: FormData) => ({
  daily_quota: form.get("daily_quota") ? Number(form.get("daily_quota")) : null,
});

/** Roles and group. */
export function PlaceFields({ member, fault }: { member?: Member; fault: FaultAt }) {
  const t = useMessages();
  const { roles } = useWords();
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
        <Fault>{fault("roles")}</Fault>
      </fieldset>
      <GroupField hint={t.groupHint} value={member?.group} error={fault("group")} />
    </>
  );
}

export function GroupField(props: {
  label?: string;
  hint: string;
  value?: string;
  error?: string;
}) {
  const words = useAdminWords();
  const id = useId();
  return (
    <>
      <TextField
        label={props.label ?? words.group}
        hint={props.hint}
        name="group"
        list={id}
        autoComplete="off"
        defaultValue={props.value}
        error={props.error}
      />
      <datalist id={id}>
        {useGroups().map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
    </>
  );
}

export function QuotaField({ value, fault }: { value?: number | null; fault: FaultAt }) {
  const t = useMessages();
  return (
    <TextField
      label={t.quota}
      hint={t.quotaHint(useMembers().data?.daily_quota ?? 0)}
      name="daily_quota"
      type="number"
      min={0}
      defaultValue={value ?? ""}
      error={fault("daily_quota")}
    />
  );
}

interface SelectProps {
  label: string;
  name: string;
  options: [string, string][];
  value?: string;
  onChange?: (value: string) => void;
}

export function SelectField({ label, name, options, value, onChange }: SelectProps) {
  return (
    <Field label={label}>
      {(wiring) => (
        <select
          {...wiring}
          name={name}
          defaultValue={value}
          onChange={(event) => onChange?.(event.target.value)}
        >
          {options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
