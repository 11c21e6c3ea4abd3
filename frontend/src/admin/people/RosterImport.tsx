import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, call } from "../../api/client";
import { Problem } from "../../api/problem";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Badge, ErrorNotice, Loading, Notice } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { useAction, useCampaign } from "../campaign";
import { useAdminWords } from "../words";
import { useDownloads } from "./downloads";
import { SelectField } from "./fields";
import { useJoiningWords } from "./joiningWords";
import { useMessages } from "./messages";

const MAX_BYTES = 2 * 2 ** 20;

type Row = Shapes["RosterRow"];

/** The bytes are kept, so that what is created is what was previewed, even if the file changes. */
interface Upload {
  name: string;
  content: ArrayBuffer;
  role: string;
}

export function RosterImport({ onClose }: { onClose: () => void }) {
  const t = useJoiningWords();
  const { roles } = useWords();
  const { campaign } = useCampaign();
  const { template } = useDownloads();
  const [role, setRole] = useState("");
  const send = ({ name, content, role }: Upload, create: boolean) =>
    call(
      api.PUT("/api/campaigns/{campaign}/members/import/", {
        params: { path: { campaign }, query: { name, role, create } },
        headers: { "Content-Type": "application/octet-stream" },
        body: name,
        bodySerializer: () => content,
      }),
    );
  const creation = useAction((upload: Upload) => send(upload, true));
  const preview = useMutation({
    async mutationFn({ file, role }: { file: File; role: string }) {
      creation.reset();
      if (file.size > MAX_BYTES) throw new Problem(413, "too_large", t.tooLarge(file.name));
      const upload = { name: file.name, content: await file.arrayBuffer(), role };
      const copy = new File([upload.content], file.name);
      return { copy, upload, ...(await send(upload, false)) };
    },
    gcTime: 0,
  });
  const seen = preview.data;
  return (
    <Dialog wide title={t.importTitle} onClose={onClose}>
      {creation.data ? (
        <Created rows={creation.data.rows} onClose={onClose} />
      ) : (
        <>
          <p className="muted">{t.importAbout}</p>
          <div className="row roster-inputs">
            <TextField
              label={t.file}
              type="file"
              accept=".xlsx,.xls,.csv,.tsv,.txt"
              // So that the same file can be chosen again once it has been put right.
              onClick={({ currentTarget }) => {
                currentTarget.value = "";
              }}
              onChange={({ target: { files } }) =>
                files?.[0] && preview.mutate({ file: files[0], role })
              }
            />
            <SelectField
              label={t.defaultRole}
              name="role"
              options={[["", "–"], ...Object.entries(roles)]}
              onChange={(role) => {
                setRole(role);
                if (seen) preview.mutate({ file: seen.copy, role });
              }}
            />
            <Button className="push" busy={template.isPending} onClick={() => template.mutate()}>
              {t.template}
            </Button>
          </div>
          {preview.isPending && <Loading />}
          <ErrorNotice error={preview.error ?? creation.error ?? template.error} />
          {seen && (
            <Preview
              rows={seen.rows}
              busy={creation.isPending}
              onCreate={() => creation.mutate(seen.upload)}
            />
          )}
        </>
      )}
    </Dialog>
  );
}

function Preview({ rows, busy, onCreate }: { rows: Row[]; busy: boolean; onCreate: () => void }) {
  const t = useJoiningWords();
  const having = (state: Row["state"]) => rows.filter((row) => row.state === state);
  const [bad, fresh, members] = [having("bad"), having("new"), having("member")];
  return (
    <>
      <Notice tone={bad.length ? "warn" : "good"}>
        {t.summary(fresh.length, members.length, bad.length)}
      </Notice>
      <Rows rows={[...bad, ...fresh, ...members]} />
      <div className="row">
        <Button variant="primary" disabled={!fresh.length} busy={busy} onClick={onCreate}>
          {t.createAccounts(fresh.length)}
        </Button>
        {bad.length > 0 && <p className="muted">{t.badLeftOut}</p>}
      </div>
    </>
  );
}

function Created({ rows, onClose }: { rows: Row[]; onClose: () => void }) {
  const t = useJoiningWords();
  const labels = useMessages();
  const { links } = useDownloads();
  const people = rows.flatMap((row) => row.person_id ?? []);
  const bad = rows.filter((row) => row.state === "bad");
  return (
    <>
      <Notice tone="good">{t.created(people.length)}</Notice>
      <p>{t.handOut}</p>
      <ErrorNotice error={links.error} />
      <div className="row">
        <Button
          variant="primary"
          disabled={!people.length}
          busy={links.isPending}
          onClick={() => links.mutate(people)}
        >
          {labels.downloadLinks(people.length)}
        </Button>
        <Button onClick={onClose}>{labels.done}</Button>
      </div>
      {bad.length > 0 && (
        <>
          <h3>{t.leftOut}</h3>
          <Rows rows={bad} />
        </>
      )}
    </>
  );
}

function Rows({ rows }: { rows: Row[] }) {
  const t = useJoiningWords();
  const labels = useMessages();
  const { roles } = useWords();
  const { list } = useFormats();
  const columns: Column<Row>[] = [
    { header: t.row, numeric: true, cell: (row) => row.row },
    { header: labels.username, cell: (row) => row.username },
    { header: labels.name, cell: (row) => row.name },
    { header: labels.roles, cell: (row) => list(row.roles.map((role) => roles[role])) },
    { header: useAdminWords().group, cell: (row) => row.group },
    { header: labels.quota, numeric: true, cell: (row) => row.daily_quota },
    {
      header: t.result,
      cell: ({ state, faults }) =>
        state === "bad" ? (
          <span className="fault">{faults.join(" ")}</span>
        ) : (
          <Badge tone={state === "new" ? "good" : "neutral"}>{t.results[state]}</Badge>
        ),
    },
  ];
  return (
    <div className="roster">
      <Table label={t.rows} columns={columns} rows={rows} rowKey={(row) => row.row} />
    </div>
  );
}
