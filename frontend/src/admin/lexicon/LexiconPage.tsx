import "./lexicon.css";
import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { PagedList } from "../../ui/PagedList";
import { useCampaign } from "../campaign";
import { FilterSearch, FilterSelect, useChosen, useFilter } from "../filters";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { useDimensions } from "./dimensions";
import { useMessages } from "./messages";
import { ImportReport, TagImport } from "./TagImport";
import { TagTable } from "./TagTable";

const STATES = ["new", "approved", "rejected"] as const;

export function LexiconPage() {
  const t = useMessages();
  const words = useAdminWords();
  const { number } = useFormats();
  const { campaign, key } = useCampaign();
  const dimensions = useDimensions();
  const [report, setReport] = useState<Shapes["TagReport"] | null>(null);
  const [, setState] = useFilter("state");
  const query = {
    q: useFilter("q")[0],
    dimension: useFilter("dimension")[0],
    state: useChosen("state", t.states),
  };
  const count = (states: readonly (typeof STATES)[number][]) =>
    dimensions
      .filter(({ id }) => !query.dimension || id === query.dimension)
      .flatMap((dimension) => states.map((state) => dimension[state]))
      .reduce((sum, one) => sum + one, 0);
  return (
    <>
      <PageHead title={words.pages.lexicon}>
        {(["xlsx", "csv"] as const).map((format) => (
          <a
            key={format}
            className="button"
            href={`/api/campaigns/${campaign}/lexicon/file/?format=${format}`}
            download
          >
            {t.download(format.toUpperCase())}
          </a>
        ))}
        <TagImport dimension={query.dimension} onDone={setReport} />
      </PageHead>
      {report && <ImportReport report={report} onClose={() => setReport(null)} />}
      <div className="row">
        {[undefined, ...STATES].map((state) => (
          <Button
            key={state ?? ""}
            aria-pressed={state === query.state}
            onClick={() => setState(state ?? "")}
          >
            {state ? t.states[state] : t.all}{" "}
            <span className="figure">{number(count(state ? [state] : STATES))}</span>
          </Button>
        ))}
        <div className="row push">
          <FilterSearch label={t.search} />
          <FilterSelect
            name="dimension"
            label={t.dimension}
            all={t.allDimensions}
            options={dimensions.map(({ id, name }) => [id, name])}
          />
        </div>
      </div>
      <PagedList
        key={JSON.stringify(query)}
        queryKey={key("lexicon-tags", query)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/lexicon/tags/", {
              params: { path: { campaign }, query: { before, ...query } },
            }),
          )
        }
        empty={query.state === "new" && !query.q ? t.allReviewed : words.noMatch}
      >
        {(tags) => <TagTable tags={tags} />}
      </PagedList>
    </>
  );
}
