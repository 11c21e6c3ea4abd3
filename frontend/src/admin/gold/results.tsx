import type { Shapes } from "../../api/shapes";
import { useWords } from "../../i18n/words";
import { Badge } from "../../ui/States";
import type { Column } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { CountLink } from "../links";
import { useMessages } from "./messages";

export const RESULTS = ["judged", "failed", "planted", "left"] as const;
type Counts = Record<`${(typeof RESULTS)[number]}_count`, number>;

/** A column for each result, whose figures lead to their tasks. */
export function useResultColumns<T extends Counts>(filter: (row: T) => Record<string, string>) {
  const t = useMessages();
  const { to } = useCampaign();
  return RESULTS.map(
    (result): Column<T> => ({
      header: t[result],
      numeric: true,
      cell: (row) => (
        <CountLink
          count={row[`${result}_count`]}
          href={to("/gold", { view: "tasks", result, ...filter(row) })}
        />
      ),
    }),
  );
}

export function Result({ task: { passed } }: { task: Shapes["GoldTask"] }) {
  const t = useMessages();
  if (passed === null) return <Badge>{t.held}</Badge>;
  return <Badge tone={passed ? "good" : "bad"}>{passed ? t.passed : t.failed}</Badge>;
}

export function Planted({ task: { plant, left } }: { task: Shapes["GoldTask"] }) {
  const t = useMessages();
  const { labels } = useWords();
  if (!plant) return null;
  return (
    <span className="written">
      {t.mislabelled(plant.lines.length, labels[plant.label])}
      {left !== null && <span className="muted"> · {left ? t.notFound : t.found}</span>}
    </span>
  );
}
