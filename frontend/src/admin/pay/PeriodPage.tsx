import { Loaded } from "../../ui/States";
import { useFilter } from "../filters";
import { ClosedPeriod } from "./ClosedPeriod";
import { PeriodPreview } from "./PeriodPreview";
import { usePeriods } from "./periods";
import { StatementPage } from "./StatementPage";

/** The open period's preview, a closed period, or with `?person=` one statement of either. */
export function PeriodPage({ id }: { id: number }) {
  const payee = Number(useFilter("person")[0]);
  const periods = usePeriods();
  if (payee) return <StatementPage number={id} payee={payee} />;
  return (
    <Loaded query={periods}>
      {({ open_period, open_lots }) =>
        id === open_period ? (
          <PeriodPreview period={id} openLots={open_lots} />
        ) : (
          <ClosedPeriod period={id} />
        )
      }
    </Loaded>
  );
}
