import "./people.css";
import { useState } from "react";
import { useWords } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Field";
import { Empty, Loaded } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { FilterSearch, FilterSelect } from "../filters";
import { PageHead } from "../Headings";
import { PersonLink, personName } from "../links";
import { useAdminWords } from "../words";
import { AddPerson } from "./AddPerson";
import { BulkActions } from "./BulkActions";
import { Invitations } from "./Invitations";
import { useJoiningWords } from "./joiningWords";
import { useListed } from "./listing";
import {
  groupOf,
  inOrder,
  type Member,
  useGroupName,
  useMembers,
  useOutputColumns,
} from "./members";
import { useMessages } from "./messages";
import { PersonDialog } from "./PersonDialog";
import { RenameGroup } from "./RenameGroup";
import { RosterImport } from "./RosterImport";
import { QuotaOf, RolesOf, StatusOf, useStatusNames } from "./status";

export function PeoplePage() {
  const t = useJoiningWords();
  const [showing, show] = useState<"invitations" | "roster" | null>(null);
  return (
    <>
      <PageHead title={useAdminWords().pages.people}>
        <Button onClick={() => show("invitations")}>{t.invitations}</Button>
        <Button onClick={() => show("roster")}>{t.import}</Button>
        <AddPerson existing />
        <AddPerson />
      </PageHead>
      <Loaded query={useMembers()}>{({ items }) => <People members={items} />}</Loaded>
      {showing === "invitations" && <Invitations onClose={() => show(null)} />}
      {showing === "roster" && <RosterImport onClose={() => show(null)} />}
    </>
  );
}

function People({ members }: { members: Member[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const rows = useListed(members);
  const [opened, open] = useState<number | null>(null);
  // Ticks outlast a change of filter, so that people can be gathered one search at a time.
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  const isTicked = (member: Member) => ticked.has(member.person.id);
  const tick = (some: Member[], on: boolean) => {
    const next = new Set(ticked);
    for (const { person } of some) on ? next.add(person.id) : next.delete(person.id);
    setTicked(next);
  };
  const clear = () => setTicked(new Set());
  const tickable = rows.filter((member) => !member.erased);
  const chosen = members.filter((member) => isTicked(member) && !member.erased);
  const person = members.find((member) => member.person.id === opened);
  const columns: Column<Member>[] = [
    {
      header: words.person,
      cell: (row) => (
        <div className="person">
          <input
            type="checkbox"
            aria-label={t.select(personName(row.person))}
            disabled={row.erased}
            checked={isTicked(row) && !row.erased}
            onChange={({ target }) => tick([row], target.checked)}
          />
          <PersonLink person={row.person} />
        </div>
      ),
    },
    { header: t.roles, cell: (row) => <RolesOf member={row} /> },
    { header: words.group, cell: (row) => row.group },
    { header: t.status, cell: (row) => <StatusOf member={row} /> },
    { header: t.quota, numeric: true, cell: (row) => <QuotaOf member={row} /> },
    ...useOutputColumns(),
    {
      header: words.actions,
      numeric: true,
      cell: (row) => (
        <Button small onClick={() => open(row.person.id)}>
          {t.manage}
        </Button>
      ),
    },
  ];
  return (
    <div className="stack people">
      <Filters members={members} />
      <div className="row selection">
        <Choice
          label={t.selectAll(tickable.length)}
          disabled={!tickable.length}
          checked={tickable.length > 0 && tickable.every(isTicked)}
          onChange={({ target }) => tick(tickable, target.checked)}
        />
        {chosen.length > 0 && (
          <>
            <strong role="status">{t.selected(chosen.length)}</strong>
            <BulkActions chosen={chosen} onDone={clear} />
            <Button small variant="quiet" onClick={clear}>
              {t.clear}
            </Button>
          </>
        )}
      </div>
      {rows.length ? (
        <Table
          label={words.pages.people}
          columns={columns}
          rows={rows}
          rowKey={(r) => r.person.id}
        />
      ) : (
        <Empty>{words.noMatch}</Empty>
      )}
      {person && <PersonDialog member={person} onClose={() => open(null)} />}
    </div>
  );
}

function Filters({ members }: { members: Member[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const groupName = useGroupName();
  const groups = [...new Set(members.map(groupOf))].filter(Boolean).sort(inOrder);
  const roles = Object.entries(useWords().roles);
  const statuses = Object.entries(useStatusNames());
  return (
    <div className="row">
      <FilterSearch label={t.search} />
      <FilterSelect name="role" label={words.role} all={t.allRoles} options={roles} />
      <FilterSelect
        name="group"
        label={words.group}
        all={t.allGroups}
        options={groups.map((group) => [group, groupName(group)])}
      />
      <FilterSelect name="standing" label={t.status} all={t.anyStatus} options={statuses} />
      <FilterSelect name="sort" label={t.order} all={t.byName} options={Object.entries(t.orders)} />
      <div className="push">
        <RenameGroup />
      </div>
    </div>
  );
}
