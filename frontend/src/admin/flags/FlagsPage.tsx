import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { Empty, Loaded } from "../../ui/States";
import { useCampaign } from "../campaign";
import { FilterSelect, useChosen, useFilter } from "../filters";
import { PageHead, Part } from "../Headings";
import { useAdminWords } from "../words";
import { FlagList } from "./FlagList";
import { useMessages } from "./messages";
import { PairSongs, Pairs } from "./Pairs";
import { People } from "./People";

const REFRESH_MS = 30_000;
const FIRST_PEOPLE = 10;

export function FlagsPage() {
  const t = useMessages();
  const { pages } = useAdminWords();
  const { campaign, key, to } = useCampaign();
  const signal = useChosen("signal", t.signals);
  const person = Number(useFilter("person")[0]) || undefined;
  const pair = Number(useFilter("pair")[0]) || undefined;
  const params = { path: { campaign }, query: { signal: person ? undefined : signal } };
  const query = useQuery({
    queryKey: key("signals", params.query),
    queryFn: () => call(api.GET("/api/campaigns/{campaign}/signals/", { params })),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const parent = { title: pages.flags, href: to("/flags") };
  if (pair) {
    return (
      <>
        <PageHead title={t.pair} parent={parent} />
        <Loaded query={query}>
          {({ pairs }) => <OnePair pair={pairs.find(({ id }) => id === pair)} />}
        </Loaded>
      </>
    );
  }
  return (
    <>
      <PageHead {...(person ? { title: t.onePerson, parent } : { title: pages.flags })}>
        <FilterSelect
          name="signal"
          label={t.signal}
          all={t.allSignals}
          options={Object.entries(t.signals)}
        />
      </PageHead>
      <Loaded query={query}>
        {(found) => {
          if (!person) return <Everyone {...found} />;
          const rows = found.people.filter((row) => row.person.id === person);
          return rows.length > 0 && <People rows={rows} />;
        }}
      </Loaded>
      <FlagList person={person} signal={signal} />
    </>
  );
}

function Everyone({ people, pairs, pairs_tested }: Shapes["SignalsOverview"]) {
  const t = useMessages();
  const tested = useFormats().number(pairs_tested);
  const [all, setAll] = useState(false);
  const shown = all ? people : people.slice(0, FIRST_PEOPLE);
  return (
    <>
      <p className="muted">{t.intro}</p>
      <Part title={t.people}>
        {people.length ? <People rows={shown} /> : <p className="muted">{t.nobody}</p>}
        {shown.length < people.length && (
          <Button onClick={() => setAll(true)}>{t.showAll(people.length)}</Button>
        )}
      </Part>
      <Part title={t.pairs}>
        <p className="muted">{pairs.length ? t.pairsNote(tested) : t.noPairs(tested)}</p>
        {pairs.length > 0 && <Pairs rows={pairs} />}
      </Part>
    </>
  );
}

function OnePair({ pair }: { pair?: Shapes["FlaggedPair"] }) {
  const t = useMessages();
  if (!pair) return <Empty>{t.pairGone}</Empty>;
  return (
    <>
      <Pairs rows={[pair]} />
      <PairSongs pair={pair} />
    </>
  );
}
