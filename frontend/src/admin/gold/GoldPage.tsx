import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { Stat, Stats } from "../../ui/Stat";
import { Empty, Loaded, Notice } from "../../ui/States";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { useChosen } from "../filters";
import { PageHead } from "../Headings";
import { CountLink, PersonLink } from "../links";
import { useAdminWords } from "../words";
import { GoldSongs } from "./GoldSongs";
import { GoldTasks } from "./GoldTasks";
import { useMessages } from "./messages";
import { RESULTS, useResultColumns } from "./results";

const REFRESH_MS = 15_000;

export function GoldPage() {
  const t = useMessages();
  const { campaign, key, to } = useCampaign();
  const view = useChosen("view", t.views) ?? "people";
  const query = useQuery({
    queryKey: key("gold"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/gold/", { params: { path: { campaign } } })),
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <PageHead title={useAdminWords().pages.gold} />
      <p className="muted">{t.about}</p>
      <Loaded query={query}>
        {(gold) => (
          <>
            {!gold.songs && <Notice tone="warn">{t.noSongs}</Notice>}
            <Stats>
              <Stat
                label={t.songs}
                value={<CountLink count={gold.songs} href={to("/gold", { view: "songs" })} />}
              />
              {RESULTS.map((result) => (
                <Stat
                  key={result}
                  label={t[result]}
                  value={
                    <CountLink
                      count={gold[`${result}_count`]}
                      href={to("/gold", { view: "tasks", result })}
                    />
                  }
                />
              ))}
            </Stats>
            <div className="row">
              {Object.entries(t.views).map(([name, words]) => (
                <Link
                  key={name}
                  className={name === view ? "button primary" : "button"}
                  aria-current={name === view}
                  href={to("/gold", { view: name })}
                >
                  {words}
                </Link>
              ))}
            </div>
            {view === "people" && <People people={gold.people} />}
            {view === "songs" && <GoldSongs />}
            {view === "tasks" && <GoldTasks />}
          </>
        )}
      </Loaded>
    </>
  );
}

function People({ people }: { people: Shapes["GoldTaker"][] }) {
  const t = useMessages();
  const words = useAdminWords();
  const results = useResultColumns<Shapes["GoldTaker"]>(({ person }) => ({
    person: `${person.id}`,
  }));
  if (!people.length) return <Empty>{t.noneJudged}</Empty>;
  return (
    <Table
      label={t.views.people}
      rows={people}
      rowKey={({ person }) => person.id}
      columns={[
        { header: words.person, cell: ({ person }) => <PersonLink person={person} /> },
        ...results,
      ]}
    />
  );
}
