import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { Button } from "../../ui/Button";
import { Field, TextArea, TextField } from "../../ui/Field";
import { Notice } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useDimensions } from "./dimensions";
import { useMessages } from "./messages";

type Report = Shapes["TagReport"];

export function TagImport(props: { dimension: string; onDone: (report: Report) => void }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const dimensions = useDimensions().filter(({ label }) => label);
  const send = (form: FormData) => {
    const listed = form.get("list");
    const file = listed ? new File([listed], "list.txt") : (form.get("file") as File);
    const query = { name: file.name, dimension: String(form.get("dimension")) };
    return call(
      api.PUT("/api/campaigns/{campaign}/lexicon/file/", {
        params: { path: { campaign }, query },
        headers: { "Content-Type": "application/octet-stream" },
        body: file.name,
        bodySerializer: () => file,
      }),
    );
  };
  return (
    <Action variant="primary" label={t.import} title={t.importing} run={send} onDone={props.onDone}>
      {(fault) => (
        <>
          <Source error={fault("file")} />
          <Field label={t.dimension} hint={t.dimensionHint} error={fault("dimension")}>
            {(wiring) => (
              <select {...wiring} name="dimension" defaultValue={props.dimension}>
                <option value="">{t.asInFile}</option>
                {dimensions.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
        </>
      )}
    </Action>
  );
}

/** A file, or else a typed list. */
function Source({ error }: { error?: string }) {
  const t = useMessages();
  const [hasFile, setHasFile] = useState(false);
  return (
    <>
      <TextField
        type="file"
        name="file"
        accept=".csv,.tsv,.txt,.xlsx,.xls"
        label={t.file}
        hint={t.fileHint}
        error={error}
        onChange={(event) => setHasFile(!!event.target.files?.length)}
      />
      <TextArea name="list" label={t.list} required disabled={hasFile} />
    </>
  );
}

export function ImportReport({ report, onClose }: { report: Report; onClose: () => void }) {
  const t = useMessages();
  const columns: Column<Shapes["LeftOut"]>[] = [
    { header: t.row, cell: ({ row }) => row },
    { header: t.tag, cell: ({ tag }) => <span className="written">{tag}</span> },
    { header: t.reason, cell: ({ reason }) => reason },
  ];
  const { reasons } = report;
  return (
    <div className="stack">
      <Notice tone={report.left_out ? "warn" : "good"}>
        <span>{t.report(report)}</span>
        {reasons.length < report.left_out && <span>{t.someListed(reasons.length)}</span>}
        <Button small className="push" onClick={onClose}>
          {t.dismiss}
        </Button>
      </Notice>
      {reasons.length > 0 && (
        <Table
          label={t.leftOut}
          columns={columns}
          rows={reasons}
          rowKey={(r) => reasons.indexOf(r)}
        />
      )}
    </div>
  );
}
