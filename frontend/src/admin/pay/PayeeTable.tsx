import { Link } from "wouter";
import { type Figures, useFigureColumns } from "../../earnings/statements";
import { Badge, Empty } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { FilterSearch, FilterSelect, useChosen, useFilter } from "../filters";
import { personName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { lacksPayee } from "./periods";

const ONLY = {
  no_payee: lacksPayee,
  bonus: (row: Figures) => row.adjustment_minor > 0,
  penalty: (row: Figures) => row.adjustment_minor < 0,
  adjusted: (row: Figures) => row.manual_minor !== 0,
  debt: (row: Figures) => row.debt_before_minor > 0 || row.debt_after_minor > 0,
};

/** Each person's figures, leading to their statement, and then the columns in `more`. */
export function PayeeTable<Row extends Figures>(props: { rows: Row[]; more: Column<Row>[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { currency, to } = useCampaign();
  const figures = useFigureColumns(currency);
  const q = useFilter("q")[0].trim().toLowerCase();
  const only = useChosen("only", ONLY);
  const rows = props.rows.filter(
    (row) => personName(row.person).toLowerCase().includes(q) && (!only || ONLY[only](row)),
  );
  const person: Column<Row> = {
    header: words.person,
    cell: (row) => (
      <>
        <Link className="written" href={to(`/pay/${row.period}`, { person: `${row.person.id}` })}>
          {personName(row.person)}
        </Link>
        <p>{lacksPayee(row) && <Badge tone="warn">{t.only.no_payee}</Badge>}</p>
      </>
    ),
  };
  return (
    <>
      <div className="row">
        <FilterSearch label={t.searchPeople} />
        <FilterSelect
          name="only"
          label={t.show}
          all={t.everyone}
          options={Object.entries(t.only)}
        />
      </div>
      {rows.length ? (
        <Table
          label={t.statements}
          columns={[person, ...figures, ...props.more]}
          rows={rows}
          rowKey={(row) => row.person.id}
        />
      ) : (
        <Empty>{props.rows.length ? words.noMatch : t.nothingYet}</Empty>
      )}
    </>
  );
}
