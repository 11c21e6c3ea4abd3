import { useState } from "react";
import { api, call } from "../../api/client";
import { Problem } from "../../api/problem";
import type { Shapes } from "../../api/shapes";
import { Choice, Field, TextArea, TextField } from "../../ui/Field";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { inMinor } from "../currency";
import { personName } from "../links";
import { useMembers } from "../people/members";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

const LARGEST_MINOR = 10_000_000;

export function AdjustPay({ person }: { person?: Shapes["PersonRef"] }) {
  const t = useMessages();
  const { campaign, currency, money } = useCampaign();
  const adjust = async (form: FormData) => {
    const minor = inMinor(`${form.get("amount")}`, currency);
    if (!minor || minor > LARGEST_MINOR) {
      const rule = t.amountRule(money(1), money(LARGEST_MINOR));
      throw new Problem(400, "invalid", rule, { amount_minor: [rule] });
    }
    const body = {
      person: person?.id ?? Number(form.get("person")),
      amount_minor: minor * Number(form.get("sign")),
      reason: `${form.get("reason")}`,
      key: `${form.get("key")}`,
    };
    const params = { path: { campaign } };
    return call(api.POST("/api/campaigns/{campaign}/adjustments/", { params, body }));
  };
  return (
    <Action
      label={t.adjust}
      title={person ? t.adjustOf(personName(person)) : t.adjust}
      run={adjust}
    >
      {(fault) => (
        <>
          {!person && <Payee />}
          <fieldset className="row" aria-label={t.direction}>
            <Choice required type="radio" name="sign" value={1} label={t.add} />
            <Choice required type="radio" name="sign" value={-1} label={t.deduct} />
          </fieldset>
          <TextField
            required
            name="amount"
            inputMode="decimal"
            autoComplete="off"
            label={t.amountIn(currency)}
            error={fault("amount_minor")}
          />
          <TextArea
            required
            name="reason"
            label={t.reason}
            hint={t.reasonHint}
            error={fault("reason")}
          />
          <p className="muted">{t.adjustRule}</p>
          <RequestKey />
        </>
      )}
    </Action>
  );
}

function Payee() {
  const members = useMembers().data?.items ?? [];
  return (
    <Field label={useAdminWords().person}>
      {(wiring) => (
        <select required name="person" {...wiring}>
          <option />
          {members.map(({ person }) => (
            <option key={person.id} value={person.id}>
              {personName(person)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** One for as long as the dialog is open, so that sending it again adds nothing. */
function RequestKey() {
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return <input type="hidden" name="key" value={key} />;
}
