import { useState } from "react";
import type { Shapes } from "../../api/shapes";
import { StandingBadge } from "../../earnings/Standing";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Empty, Loaded } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { FilterSearch, FilterSelect, useChosen, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { PersonLink, personName } from "../links";
import { useAdminWords } from "../words";
import { AddPerson, MemberActions } from "./MemberActions";
import {
  groupOf,
  type Member,
  standingOf,
  useGroupName,
  useMembers,
  useOutputColumns,
} from "./members";
import { useMessages } from "./messages";
import { PasswordDialog } from "./PasswordDialog";

export function PeoplePage() {
  const t = useMessages();
  const words = useAdminWords();
  const { roles, standings } = useWords();
  const { list } = useFormats();
  const groupName = useGroupName();
  const query = useMembers();
  const matches = useMemberFilter();
  const [account, showAccount] = useState<Shapes["Account"] | null>(null);
  const groups = [...new Set(query.data?.items.map(groupOf))].filter(Boolean).sort();
  const columns: Column<Member>[] = [
    { header: words.person, cell: (row) => <PersonLink person={row.person} /> },
    { header: t.roles, cell: (row) => list(row.roles.map((role) => roles[role])) || t.noRole },
    { header: words.group, cell: (row) => row.group },
    { header: t.standing, cell: (row) => <StandingBadge status={standingOf(row)} /> },
    ...useOutputColumns(),
    {
      header: words.actions,
      numeric: true,
      cell: (row) => <MemberActions member={row} onAccount={showAccount} />,
    },
  ];
  return (
    <>
      <PageHead title={words.pages.people}>
        <FilterSearch label={t.search} />
        <FilterSelect
          name="role"
          label={words.role}
          all={t.allRoles}
          options={Object.entries(roles)}
        />
        <FilterSelect
          name="group"
          label={words.group}
          all={t.allGroups}
          options={groups.map((group) => [group, groupName(group)])}
        />
        <FilterSelect
          name="standing"
          label={t.standing}
          all={t.anyStanding}
          options={Object.entries(standings)}
        />
        <AddPerson existing onAccount={showAccount} />
        <AddPerson onAccount={showAccount} />
      </PageHead>
      <Loaded query={query}>
        {({ items }) => {
          const rows = items.filter(matches);
          if (!rows.length) return <Empty>{words.noMatch}</Empty>;
          return (
            <Table
              label={words.pages.people}
              columns={columns}
              rows={rows}
              rowKey={(r) => r.person.id}
            />
          );
        }}
      </Loaded>
      {account?.password && (
        <PasswordDialog
          username={account.person.username}
          password={account.password}
          onClose={() => showAccount(null)}
        />
      )}
    </>
  );
}

function useMemberFilter() {
  const { roles, standings } = useWords();
  const search = useFilter("q")[0].trim().toLowerCase();
  const [group] = useFilter("group");
  const role = useChosen("role", roles);
  const standing = useChosen("standing", standings);
  return (member: Member) =>
    personName(member.person).toLowerCase().includes(search) &&
    (!role || member.roles.includes(role)) &&
    (!group || groupOf(member) === group) &&
    (!standing || standingOf(member) === standing);
}
