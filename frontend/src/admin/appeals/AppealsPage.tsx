import { useQuery } from "@tanstack/react-query";
import { PagedList } from "../../ui/PagedList";
import { Stat, Stats } from "../../ui/Stat";
import { useCampaign } from "../campaign";
import { FilterSelect, useChosen, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { CountLink, personName } from "../links";
import { useMembers } from "../people/members";
import { useAdminWords } from "../words";
import { AdminAppeal } from "./AdminAppeal";
import { loadAppeals } from "./load";
import { useMessages } from "./messages";

const REFRESH_MS = 30_000;
const COUNTED = ["open", "for_admin", "in_doubt"] as const;

export function AppealsPage() {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key, to } = useCampaign();
  const members = useMembers().data?.items ?? [];
  const filters = {
    show: useChosen("show", t.shows),
    about: useChosen("about", t.abouts),
    person: Number(useFilter("person")[0]) || undefined,
  };
  const counts = useQuery({
    queryKey: key("appeals", "counts"),
    queryFn: () => loadAppeals(campaign, { limit: 1 }),
    refetchInterval: REFRESH_MS,
  }).data;
  return (
    <>
      <PageHead title={words.pages.appeals}>
        <FilterSelect
          name="show"
          label={t.state}
          all={t.anyState}
          options={Object.entries(t.shows)}
        />
        <FilterSelect
          name="about"
          label={t.about}
          all={t.anything}
          options={Object.entries(t.abouts)}
        />
        <FilterSelect
          name="person"
          label={words.person}
          all={t.everyone}
          options={members.map(({ person }) => [`${person.id}`, personName(person)])}
        />
      </PageHead>
      <Stats>
        {COUNTED.map((show) => (
          <Stat
            key={show}
            label={t.shows[show]}
            value={
              counts ? <CountLink count={counts[show]} href={to("/appeals", { show })} /> : "–"
            }
          />
        ))}
      </Stats>
      <PagedList
        queryKey={key("appeals", filters)}
        load={(before) => loadAppeals(campaign, { ...filters, before })}
        refetchInterval={REFRESH_MS}
        empty={Object.values(filters).some(Boolean) ? words.noMatch : t.none}
      >
        {(appeals) => appeals.map((appeal) => <AdminAppeal key={appeal.id} appeal={appeal} />)}
      </PagedList>
    </>
  );
}
