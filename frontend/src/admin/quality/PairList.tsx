import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { PagedList } from "../../ui/PagedList";
import { Badge } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { useDayNames } from "../charts/days";
import { FilterDay, FilterSelect, useChosen, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { personName, SongLink } from "../links";
import { useAdminWords } from "../words";
import { coefficient } from "./figures";
import { useMessages } from "./messages";

export function PairList() {
  const t = useMessages();
  const words = useAdminWords();
  const { labels } = useWords();
  const { campaign, key, to } = useCampaign();
  const untouched = useChosen("untouched", t.untouched);
  const query = {
    worst: useChosen("worst", t.worst),
    skips: Number(useChosen("skips", t.skips) ?? 0),
    untouched: untouched && untouched === "true",
    label: useChosen("label", labels),
    other: useChosen("other", labels),
    since: useFilter("since")[0] || undefined,
    until: useFilter("until")[0] || undefined,
  };
  const columns = useColumns(query.skips > 0);
  const select = (name: string, label: string, all: string, choices: Record<string, string>) => (
    <FilterSelect name={name} label={label} all={all} options={Object.entries(choices)} />
  );
  return (
    <>
      <PageHead title={t.pairs} parent={{ title: words.pages.quality, href: to("/quality") }}>
        {select("worst", t.order, t.worstLabels, t.worst)}
      </PageHead>
      <div className="row">
        {select("label", t.disputed, t.anyLabel, labels)}
        {select("other", t.against, t.anyOther, labels)}
        {select("untouched", t.suggestion, t.editedOrNot, t.untouched)}
        {select("skips", t.skipping, t.neitherSkipped, t.skips)}
        <FilterDay name="since" label={t.since} />
        <FilterDay name="until" label={t.until} />
      </div>
      <PagedList
        queryKey={key("quality-pairs", query)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/quality/pairs/", {
              params: { path: { campaign }, query: { before, ...query } },
            }),
          )
        }
        empty={words.noMatch}
      >
        {(rows) => <Table label={t.pairs} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </PagedList>
    </>
  );
}

function useColumns(skipped: boolean): Column<Shapes["PairRow"]>[] {
  const t = useMessages();
  const words = useAdminWords();
  const { labels } = useWords();
  const { list, percent } = useFormats();
  const days = useDayNames();
  const { to } = useCampaign();
  const identity: Column<Shapes["PairRow"]>[] = [
    { header: words.song, cell: ({ song }) => <SongLink song={song} /> },
    ...t.sides.map((header, place) => ({
      header,
      cell: ({ sides: { [place]: side } }: Shapes["PairRow"]) =>
        side?.person && (
          <Link className="written" href={to(`/submissions/${side.submission}`)}>
            {personName(side.person)}
          </Link>
        ),
    })),
    { header: t.day, numeric: true, cell: ({ day }) => days.full(day) },
  ];
  if (skipped) return identity;
  return [
    ...identity,
    { header: t.sameLabels, numeric: true, cell: (pair) => percent(pair.same_labels) },
    { header: t.boundary_f1, numeric: true, cell: (pair) => coefficient(pair.boundary_f1) },
    {
      header: t.differ,
      cell: (pair) =>
        pair.untouched ? (
          <Badge tone="warn">{t.untouched.true}</Badge>
        ) : (
          <div className="confused small">
            {list(pair.confusions.map((two) => two.map((label) => labels[label]).join(" / ")))}
          </div>
        ),
    },
  ];
}
