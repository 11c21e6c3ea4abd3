import { useState } from "react";
import { api, call } from "../../api/client";
import { FORMATS, type Format, saveFile } from "../../earnings/Downloads";
import type { Statement } from "../../earnings/statements";
import { useFormats } from "../../i18n/formats";
import { Choice, TextField } from "../../ui/Field";
import { Notice } from "../../ui/States";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { personName } from "../links";
import { useMessages } from "./messages";
import { payoutOf } from "./periods";

interface Props {
  period: number;
  due: Statement[];
}

export function PayoutFile({ period, due }: Props) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const download = (form: FormData) =>
    saveFile(
      api.POST("/api/campaigns/{campaign}/periods/{number}/payout/", {
        params: { path: { campaign, number: period } },
        body: {
          format: form.get("format") as Format,
          again: form.has("again"),
          without_payee: form.has("without_payee"),
        },
        parseAs: "blob",
      }),
    );
  return (
    <Action label={t.payoutFile} title={t.payoutFile} confirm={t.download} run={download}>
      <FileChoices due={due} />
    </Action>
  );
}

/** Its state ends with the dialog, so that no risky choice is remembered. */
function FileChoices({ due }: { due: Statement[] }) {
  const t = useMessages();
  const { money } = useCampaign();
  const [again, setAgain] = useState(false);
  const [withoutPayee, setWithoutPayee] = useState(false);
  const filed = due.filter((row) => row.filed_at).length;
  const lacking = due.filter((row) => !row.has_payee).length;
  const chosen = due.filter((row) => (again || !row.filed_at) && (withoutPayee || row.has_payee));
  return (
    <>
      <p>
        <strong>{t.sumFor(money(payoutOf(chosen)), chosen.length)}</strong>
      </p>
      <p className="muted">{t.fileRule}</p>
      {lacking > 0 && (
        <Choice
          name="without_payee"
          label={t.alsoWithoutPayee(lacking)}
          onChange={(event) => setWithoutPayee(event.target.checked)}
        />
      )}
      {filed > 0 && (
        <Choice
          name="again"
          label={t.alsoFiled(filed)}
          onChange={(event) => setAgain(event.target.checked)}
        />
      )}
      {again && <Notice tone="warn">{t.twiceWarning}</Notice>}
      <fieldset className="choices">
        <legend>{t.format}</legend>
        {FORMATS.map((format) => (
          <Choice
            key={format}
            type="radio"
            name="format"
            value={format}
            defaultChecked={format === "xlsx"}
            label={t.formats[format]}
          />
        ))}
      </fieldset>
    </>
  );
}

/** Names the statements even for "all", so that it marks no other sum than the one it showed. */
export function MarkPaid({ period, due, of }: Props & { of?: Statement }) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const { campaign, money } = useCampaign();
  const files = [...new Set(due.flatMap((row) => row.filed_at ?? []))].sort();
  const batches = [
    ...files.map((at) => ({
      label: t.inFile(dateTime(at)),
      rows: due.filter((row) => row.filed_at === at),
    })),
    { label: t.allUnpaid, rows: due },
  ];
  const idsOf = (rows: Statement[]) => JSON.stringify(rows.map(({ id }) => id));
  const mark = (form: FormData) =>
    call(
      api.POST("/api/campaigns/{campaign}/periods/{number}/paid/", {
        params: { path: { campaign, number: period } },
        body: {
          reference: `${form.get("reference")}`,
          statements: of ? [of.id] : JSON.parse(`${form.get("statements")}`),
        },
      }),
    );
  return (
    <Action
      small={!!of}
      variant={of ? undefined : "primary"}
      label={of ? t.markPaid : t.recordPayment}
      title={of ? t.markOneTitle(money(of.payout_minor), personName(of.person)) : t.whoWasPaid}
      confirm={t.markPaid}
      run={mark}
    >
      {(fault) => (
        <>
          {!of && (
            <fieldset className="choices" aria-label={t.whoWasPaid}>
              {batches.map(({ label, rows }, index) => (
                <Choice
                  required
                  key={label + idsOf(rows)}
                  type="radio"
                  name="statements"
                  value={idsOf(rows)}
                  defaultChecked={index === 0}
                  label={`${label} · ${t.sumFor(money(payoutOf(rows)), rows.length)}`}
                />
              ))}
            </fieldset>
          )}
          <p>{t.markWarning}</p>
          <TextField
            required
            label={t.reference}
            hint={t.referenceHint}
            name="reference"
            error={fault("reference")}
          />
        </>
      )}
    </Action>
  );
}
