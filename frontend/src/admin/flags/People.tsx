import { Link } from "wouter";
import type { Shapes } from "../../api/shapes";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { personName } from "../links";
import { useAdminWords } from "../words";
import { type Signal, useMessages } from "./messages";
import { Share } from "./Share";
import { Suspension } from "./Suspension";

type Row = Shapes["FlaggedPerson"];

export function People({ rows }: { rows: Row[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { to } = useCampaign();
  const flagsOf = ({ person }: Row, filters = {}) =>
    to("/flags", { person: `${person.id}`, ...filters });
  const signals = (Object.keys(t.signals) as Signal[]).map(
    (signal): Column<Row> => ({
      header: t.signals[signal],
      numeric: true,
      cell(row) {
        const rate = row.signals[signal];
        if (!rate?.flagged) return <span className="muted">{rate?.of ? "0" : "–"}</span>;
        return <Share part={rate.flagged} whole={rate.of} href={flagsOf(row, { signal })} />;
      },
    }),
  );
  return (
    <Table
      label={t.people}
      rows={rows}
      rowKey={(row) => row.person.id}
      columns={[
        {
          header: words.person,
          cell: (row) => (
            <Link className="written" href={flagsOf(row)}>
              {personName(row.person)}
            </Link>
          ),
        },
        ...signals,
        { header: words.actions, numeric: true, cell: (row) => <Suspension {...row} /> },
      ]}
    />
  );
}
