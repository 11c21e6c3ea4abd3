import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { Button } from "../../ui/Button";
import { PagedList } from "../../ui/PagedList";
import { ErrorNotice } from "../../ui/States";
import { useAction, useCampaign } from "../campaign";
import { Part } from "../Headings";
import { fileSize } from "./files";
import { Job } from "./Job";
import { useMessages } from "./messages";

export function Exports() {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  return (
    <>
      <div className="halves formats">
        <Format format="jsonl" />
        <Format format="muchin" />
        <Format format="analysis" />
      </div>
      <Part title={t.exports}>
        <PagedList
          queryKey={key("exports")}
          load={(before) =>
            call(
              api.GET("/api/campaigns/{campaign}/exports/", {
                params: { path: { campaign }, query: { before, limit: 10 } },
              }),
            )
          }
          empty={t.noExports}
        >
          {(jobs) => jobs.map((job) => <Export key={job.id} job={job} />)}
        </PagedList>
      </Part>
    </>
  );
}

function Format({ format }: Shapes["NewExport"]) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const start = useAction(() =>
    call(
      api.POST("/api/campaigns/{campaign}/exports/", {
        params: { path: { campaign } },
        body: { format },
      }),
    ),
  );
  const { name, about } = t.formats[format];
  return (
    <Part card title={name}>
      <p className="muted">{about}</p>
      <ErrorNotice error={start.error} />
      <div>
        <Button variant="primary" busy={start.isPending} onClick={() => start.mutate()}>
          {t.exportAs(name)}
        </Button>
      </div>
    </Part>
  );
}

function Export({ job }: { job: Shapes["ExportRow"] }) {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const { file } = job;
  const href = `/api/campaigns/${encodeURIComponent(campaign)}/exports/${job.id}/file/`;
  const summary = (
    <>
      <strong>{t.formats[job.format].name}</strong>
      {file && (
        <>
          <a href={href} download>
            {t.download(file.filename)}
          </a>
          <span className="muted">{t.contents(file.songs, fileSize(file.bytes))}</span>
        </>
      )}
    </>
  );
  return <Job job={job} listKey={key("exports")} summary={summary} />;
}
