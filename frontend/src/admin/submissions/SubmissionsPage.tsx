import { useWords } from "../../i18n/words";
import { FilterSearch, FilterSelect, KindFilter, useChosen, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { personName } from "../links";
import { useMembers } from "../people/members";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { SubmissionList } from "./SubmissionList";

export function SubmissionsPage() {
  const t = useMessages();
  const words = useAdminWords();
  const members = useMembers().data?.items ?? [];
  const [q] = useFilter("q");
  const person = Number(useFilter("person")[0]) || undefined;
  const { kinds, outcomes } = useWords();
  const kind = useChosen("kind", kinds);
  const outcome = useChosen("outcome", outcomes);
  return (
    <>
      <PageHead title={words.pages.submissions}>
        <FilterSearch label={words.searchSongs} />
        <FilterSelect
          name="person"
          label={words.person}
          all={t.everyone}
          options={members.map((member) => [`${member.person.id}`, personName(member.person)])}
        />
        <KindFilter />
        <FilterSelect
          name="outcome"
          label={t.outcome}
          all={t.anyOutcome}
          options={Object.entries(outcomes)}
        />
      </PageHead>
      <SubmissionList filters={{ q, person, kind, outcome }} />
    </>
  );
}
