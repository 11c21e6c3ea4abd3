import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { clock, useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Empty, Loaded } from "../../ui/States";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { Intervals } from "../charts/Rows";
import { FilterSelect, useChosen } from "../filters";
import { Part } from "../Headings";
import { CountLink, PassRateLink, PersonLink, personName, useWorkHref } from "../links";
import { useGroupName } from "../people/members";
import type { Filters } from "../submissions/SubmissionList";
import { useAdminWords } from "../words";
import { INKS, KINDS } from "./kinds";
import { REFRESH_MS } from "./live";
import { useMessages } from "./messages";

type Person = Shapes["PersonRecord"];
type Inspector = Shapes["InspectorRecord"];

/** Each order's key, the least first. Those who lack the figure come last. */
const ORDERS = {
  accuracy: ({ work }: Person) => (work.judged ? work.passed / work.judged : Number.MAX_VALUE),
  time: ({ work }: Person) => (work.timed ? work.active_ms / work.timed : Number.MAX_VALUE),
  output: ({ work, days }: Person) => -work.submitted / days,
};

export function Records() {
  const t = useMessages();
  const words = useAdminWords();
  const { kinds } = useWords();
  const { campaign, key } = useCampaign();
  const kind = useChosen("kind", INKS) ?? "structure";
  const days = Number(useChosen("days", t.spans)) || undefined;
  const query = useQuery({
    queryKey: key("records", kind, days),
    queryFn: async () => ({
      kind,
      ...(await call(
        api.GET("/api/campaigns/{campaign}/dashboard/people/", {
          params: { path: { campaign }, query: { kind, days } },
        }),
      )),
    }),
    refetchInterval: REFRESH_MS,
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ people, inspectors, since, kind }) => (
        <>
          <div className="row">
            <span className="muted">{t.peopleOver}</span>
            <FilterSelect
              name="days"
              label={t.span}
              all={t.wholeCampaign}
              options={Object.entries(t.spans)}
            />
          </div>
          <Inspectors inspectors={inspectors} span={{ since }} />
          <Part title={t.people}>
            <div className="row">
              <FilterSelect
                name="kind"
                label={words.kind}
                all={kinds.structure}
                options={KINDS.slice(1).map((one) => [one, kinds[one]])}
              />
              <FilterSelect
                name="order"
                label={t.order}
                all={t.byName}
                options={Object.entries(t.orders)}
              />
            </div>
            <People people={people} counted={{ kind, since }} />
          </Part>
        </>
      )}
    </Loaded>
  );
}

function People({ people, counted }: { people: Person[]; counted: Filters }) {
  const t = useMessages();
  const words = useAdminWords();
  const { number } = useFormats();
  const { money } = useCampaign();
  const groupName = useGroupName();
  const workHref = useWorkHref();
  const order = useChosen("order", ORDERS);
  if (!people.length) return <Empty>{t.noSuchWork}</Empty>;
  const of = (row: Person) => ({ person: row.person.id, ...counted });
  const figure = (header: string, text: (row: Person) => string | 0) => ({
    header,
    numeric: true,
    cell: (row: Person) => (text(row) ? <Link href={workHref(of(row))}>{text(row)}</Link> : "–"),
  });
  return (
    <Table<Person>
      label={t.people}
      rows={order ? [...people].sort((a, b) => ORDERS[order](a) - ORDERS[order](b)) : people}
      rowKey={(row) => row.person.id}
      columns={[
        { header: words.person, cell: (row) => <PersonLink person={row.person} /> },
        { header: words.group, cell: (row) => groupName(row.group) },
        figure(t.submitted, ({ work }) => number(work.submitted)),
        {
          header: t.passRate,
          numeric: true,
          cell: (row) => <PassRateLink {...row.work} of={of(row)} />,
        },
        {
          header: t.failed,
          numeric: true,
          cell: (row) => (
            <CountLink
              count={row.work.judged - row.work.passed}
              href={workHref({ ...of(row), passed: false })}
            />
          ),
        },
        figure(t.aDay, ({ work, days }) => number(Math.round((10 * work.submitted) / days) / 10)),
        figure(t.timeEach, ({ work }) => work.timed && clock(work.active_ms / work.timed)),
        figure(t.pay, ({ work }) => money(work.amount_minor)),
      ]}
    />
  );
}

/** Each share's counts, and the filters that find its part and its whole. */
const SHARES = {
  failing: { whole: "scorings", part: { failing: true }, all: { kind: "scoring" } },
  overturned: { whole: "checked", part: { outcome: "overturned" }, all: { checked: true } },
} as const;

function Inspectors({ inspectors, span }: { inspectors: Inspector[]; span: Filters }) {
  const t = useMessages();
  const words = useAdminWords();
  const { number, percent } = useFormats();
  const workHref = useWorkHref();
  if (!inspectors.length) return null;
  const href = ({ person }: Inspector, filters: Filters) =>
    workHref({ person: person.id, role: "inspector", ...span, ...filters });
  const count = (name: keyof typeof t.counts, filters: Filters) => ({
    header: t.counts[name],
    numeric: true,
    cell: (row: Inspector) => <CountLink count={row.work[name]} href={href(row, filters)} />,
  });
  const chart = (name: keyof typeof SHARES) => {
    const { whole, part } = SHARES[name];
    const sum = (figure: typeof name | typeof whole) =>
      inspectors.reduce((sum, { work }) => sum + work[figure], 0);
    const rows = inspectors.flatMap((one) => {
      const interval = one[name];
      if (!interval) return [];
      const value = one.work[name] / one.work[whole];
      return { name: personName(one.person), value, ...interval, href: href(one, part) };
    });
    return (
      <Part card title={t.shares[name].title}>
        <p className="muted small">{t.shares[name].what}</p>
        {rows.length ? (
          <Intervals
            label={t.shares[name].title}
            rows={rows.sort((a, b) => b.value - a.value)}
            reference={sum(name) / sum(whole)}
            format={percent}
          />
        ) : (
          <Empty>{t.noSuchWork}</Empty>
        )}
      </Part>
    );
  };
  return (
    <>
      <div className="halves">
        {chart("failing")}
        {chart("overturned")}
      </div>
      <Part title={t.inspectors}>
        <Table<Inspector>
          label={t.inspectors}
          rows={inspectors}
          rowKey={(row) => row.person.id}
          columns={[
            { header: words.person, cell: (row) => <PersonLink person={row.person} /> },
            count("submitted", {}),
            count("scorings", SHARES.failing.all),
            {
              header: t.meanScore,
              numeric: true,
              cell: (row) =>
                row.work.scorings ? (
                  <Link href={href(row, SHARES.failing.all)}>
                    {number(Math.round((10 * row.work.points) / row.work.scorings) / 10)}
                  </Link>
                ) : (
                  "–"
                ),
            },
            count("failing", SHARES.failing.part),
            count("checked", SHARES.overturned.all),
            count("overturned", SHARES.overturned.part),
          ]}
        />
      </Part>
    </>
  );
}
