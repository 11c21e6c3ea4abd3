import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { PagedList } from "../../ui/PagedList";
import { useCampaign } from "../campaign";
import { PageHead, Part } from "../Headings";
import { useAdminWords } from "../words";
import { FileTable } from "./FileTable";
import { Job } from "./Job";
import { useMessages } from "./messages";
import { Uploader } from "./Uploader";

export function ImportPage() {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  return (
    <>
      <PageHead title={useAdminWords().pages.import} />
      <Uploader />
      <Part title={t.imports}>
        <PagedList
          queryKey={key("imports")}
          load={(before) =>
            call(
              api.GET("/api/campaigns/{campaign}/imports/", {
                // A report can be long, and the list is fetched every second while a job runs.
                params: { path: { campaign }, query: { before, limit: 5 } },
              }),
            )
          }
          empty={t.noImports}
        >
          {(jobs) => jobs.map((job) => <Import key={job.id} job={job} />)}
        </PagedList>
      </Part>
    </>
  );
}

function Import({ job }: { job: Shapes["ImportRow"] }) {
  const t = useMessages();
  const { key, to } = useCampaign();
  const { report } = job;
  const summary = report && (
    <>
      <strong>{t.report(report.added, report.duplicates, report.rejected.length)}</strong>
      {report.added > 0 && <Link href={to("/songs")}>{t.seeSongs}</Link>}
    </>
  );
  return (
    <Job job={job} listKey={key("imports")} summary={summary}>
      {!!report?.rejected.length && (
        <FileTable
          label={t.refused}
          heading={t.cause}
          rows={report.rejected.map(({ path, reason }) => ({ path, text: reason }))}
        />
      )}
      {!!report?.renamed.length && (
        <FileTable
          label={t.renamed}
          heading={t.newId}
          rows={report.renamed.map(({ path, id }) => ({ path, text: id }))}
        />
      )}
    </Job>
  );
}
