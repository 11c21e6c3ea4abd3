import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import { Empty, Loaded } from "../../ui/States";
import { Table } from "../../ui/Table";
import { useCampaign } from "../campaign";
import { Part } from "../Headings";
import { useMessages } from "./messages";

const FIGURES = ["annotators_a_cluster", "clusters_an_annotator", "repeats"] as const;
type Figure = (typeof FIGURES)[number];

export function Spreads({ clustered }: { clustered: number }) {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("cluster-spread", clustered),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/clusters/spread/", { params: { path: { campaign } } }),
      ),
    placeholderData: (earlier) => earlier,
  });
  return (
    <Part title={t.spread}>
      <p className="muted">{t.whySpread}</p>
      <Loaded query={query}>
        {({ items }) =>
          items.length ? (
            <div className="halves">
              {items.map((spread) => (
                <SpreadTable key={spread.kind} spread={spread} />
              ))}
            </div>
          ) : (
            <Empty>{t.noWork}</Empty>
          )
        }
      </Loaded>
    </Part>
  );
}

function SpreadTable({ spread }: { spread: Shapes["Spread"] }) {
  const t = useMessages();
  const { number, percent } = useFormats();
  const kind = wordFor(useWords().kinds, spread.kind);
  const column = (side: "actual" | "random") => ({
    header: t[side],
    numeric: true,
    cell: (figure: Figure) => (figure === "repeats" ? percent : number)(spread[side][figure]),
  });
  return (
    <Table
      label={kind}
      columns={[
        {
          header: t.basis(kind, spread.tasks, spread.annotators),
          cell: (figure) => t.figures[figure],
        },
        column("actual"),
        column("random"),
      ]}
      rows={[...FIGURES]}
      rowKey={(figure) => figure}
    />
  );
}
