import { Link, useSearchParams } from "wouter";
import { useWords } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { useCampaign } from "../campaign";
import { FilterDay, FilterSelect, KindFilter, RoleFilter, useSetFilter } from "../filters";
import { personName } from "../links";
import { groupOf, useGroupName, useMembers } from "../people/members";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import type { Filters } from "./SubmissionList";

/** The page's address has the API's own filters, so the server is the one to check them. */
export function useSubmissionFilters(): Filters {
  const [params] = useSearchParams();
  // The group of those who have neither group nor role has no name.
  return Object.fromEntries([...params].filter(([name, value]) => value || name === "group"));
}

export function SubmissionFilters() {
  const t = useMessages();
  const words = useAdminWords();
  const { outcomes } = useWords();
  const { to } = useCampaign();
  const groupName = useGroupName();
  const members = useMembers().data?.items ?? [];
  const groups = [...new Set(members.map(groupOf))].filter(Boolean).sort();
  const filtered = Object.keys(useSubmissionFilters()).length > 0;
  return (
    <div className="row">
      <FilterSelect
        name="person"
        label={words.person}
        all={t.everyone}
        options={members.map((member) => [`${member.person.id}`, personName(member.person)])}
      />
      <FilterSelect
        name="group"
        label={words.group}
        all={t.allGroups}
        options={groups.map((group) => [group, groupName(group)])}
      />
      <RoleFilter />
      <KindFilter />
      <FilterSelect
        name="outcome"
        label={t.outcome}
        all={t.anyOutcome}
        options={Object.entries(outcomes)}
      />
      <FilterDay name="since" label={t.since} />
      <FilterDay name="until" label={t.until} />
      <Facets />
      {filtered && <Link href={to("/submissions")}>{t.clear}</Link>}
    </div>
  );
}

/** The rarer filters: one menu adds them, and each that is set has a button that removes it. */
function Facets() {
  const t = useMessages();
  const groupName = useGroupName();
  const [params] = useSearchParams();
  const set = useSetFilter();
  const facets = Object.entries(t.facets).flatMap(([name, values]) =>
    Object.entries<string>(values).map(([value, words]) => ({ name, value, words })),
  );
  const linked = [
    { name: "song", value: params.get("song") || undefined, words: t.oneSong },
    { name: "group", value: "", words: groupName("") },
  ];
  const chosen = [...facets, ...linked].filter(({ name, value }) => params.get(name) === value);
  return (
    <>
      <select
        className="filter"
        aria-label={t.more}
        value=""
        onChange={(event) => {
          const facet = facets[Number(event.target.value)];
          if (facet) set(facet.name, facet.value);
        }}
      >
        <option value="">{t.more}</option>
        {facets.map(({ words }, index) => (
          <option key={words} value={index}>
            {words}
          </option>
        ))}
      </select>
      {chosen.map(({ name, words }) => (
        <Button key={name} small aria-label={t.remove(words)} onClick={() => set(name, "")}>
          {words} <span aria-hidden>×</span>
        </Button>
      ))}
    </>
  );
}
