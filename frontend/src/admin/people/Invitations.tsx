import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { PagedList } from "../../ui/PagedList";
import { Badge } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useAdminWords } from "../words";
import { PlaceFields, placeFrom } from "./fields";
import { useJoiningWords } from "./joiningWords";
import { useMessages } from "./messages";
import { LinkDialog } from "./SecretDialog";

type Invitation = Shapes["InvitationRow"];

export function Invitations({ onClose }: { onClose: () => void }) {
  const t = useJoiningWords();
  const labels = useMessages();
  const words = useAdminWords();
  const { roles } = useWords();
  const { list, dateTime } = useFormats();
  const { campaign, key } = useCampaign();
  const load = (before?: number) => {
    const params = { path: { campaign }, query: { before } };
    return call(api.GET("/api/campaigns/{campaign}/invitations/", { params }));
  };
  const columns: Column<Invitation>[] = [
    { header: labels.roles, cell: (row) => list(row.roles.map((role) => roles[role])) },
    { header: words.group, cell: (row) => row.group },
    { header: t.joined, numeric: true, cell: (row) => `${row.uses} / ${row.max_uses}` },
    { header: t.validUntil, cell: (row) => dateTime(row.expires_at) },
    {
      header: labels.status,
      cell: ({ state }) => (
        <Badge tone={state === "open" ? "good" : "neutral"}>{t.states[state]}</Badge>
      ),
    },
    {
      header: words.actions,
      numeric: true,
      cell: (row) => row.state === "open" && <Revoke id={row.id} />,
    },
  ];
  return (
    <Dialog wide title={t.invitations} onClose={onClose}>
      <div className="row">
        <NewInvitation />
        <p className="muted">{t.invitationsAbout}</p>
      </div>
      <PagedList queryKey={key("invitations")} load={load} empty={t.noInvitations}>
        {(rows) => (
          <Table label={t.invitations} columns={columns} rows={rows} rowKey={(r) => r.id} />
        )}
      </PagedList>
    </Dialog>
  );
}

function NewInvitation() {
  const t = useJoiningWords();
  const { campaign } = useCampaign();
  const [link, showLink] = useState<Shapes["SecretLink"] | null>(null);
  const create = (form: FormData) => {
    const limits = { days: Number(form.get("days")), max_uses: Number(form.get("max_uses")) };
    const params = { path: { campaign } };
    const body = { ...placeFrom(form), ...limits };
    return call(api.POST("/api/campaigns/{campaign}/invitations/", { params, body }));
  };
  const count = { type: "number", min: 1, required: true };
  return (
    <>
      <Action
        variant="primary"
        label={t.newLink}
        title={t.newLink}
        confirm={t.makeLink}
        run={create}
        onDone={showLink}
      >
        {(fault) => (
          <>
            <PlaceFields fault={fault} />
            <TextField
              {...count}
              label={t.uses}
              name="max_uses"
              defaultValue={1}
              error={fault("max_uses")}
            />
            <TextField
              {...count}
              label={t.days}
              name="days"
              defaultValue={7}
              error={fault("days")}
            />
          </>
        )}
      </Action>
      {link && <LinkDialog title={t.theLink} link={link} onClose={() => showLink(null)} />}
    </>
  );
}

function Revoke({ id }: { id: number }) {
  const t = useJoiningWords();
  const params = { path: { campaign: useCampaign().campaign, id } };
  return (
    <Action
      small
      danger
      label={t.revoke}
      title={t.revokeTitle}
      run={() => call(api.POST("/api/campaigns/{campaign}/invitations/{id}/revoke/", { params }))}
    >
      <p>{t.revokeWarning}</p>
    </Action>
  );
}
