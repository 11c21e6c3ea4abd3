import "./clusters.css";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { Empty, Loaded, Notice } from "../../ui/States";
import { useCampaign } from "../campaign";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { Explorer } from "./Explorer";
import { useMessages } from "./messages";
import { Spreads } from "./Spreads";

type Status = Shapes["Clustering"];

const POLL_MS = 5000;

export function ClustersPage() {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("clustering"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/clusters/", { params: { path: { campaign } } })),
    refetchInterval: ({ state: { data } }) =>
      data?.to_embed || data?.to_cluster ? POLL_MS : false,
  });
  const { clustered, model } = query.data ?? {};
  return (
    <>
      <PageHead title={useAdminWords().pages.clusters}>
        {!!clustered && <span className="muted">{t.summary(clustered, model ?? "")}</span>}
      </PageHead>
      <Loaded query={query}>
        {(status) => (
          <>
            <Outstanding status={status} />
            {status.clustered ? <Clusters status={status} /> : <NoClusters status={status} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function Outstanding({ status }: { status: Status }) {
  const t = useMessages();
  const { to_embed, to_cluster, failed_to_embed, of_other_models, has_worker, error } = status;
  const coming = error ? 0 : to_cluster + (has_worker ? to_embed : 0);
  return (
    <>
      {error && <Notice tone="bad">{t.failed(error)}</Notice>}
      {to_embed > 0 && !has_worker && (
        <Notice tone="warn">
          {t.noWorker(to_embed)} <code>caimap worker --queues analysis</code>
        </Notice>
      )}
      {coming > 0 && <Notice>{t.coming(coming)}</Notice>}
      {failed_to_embed > 0 && <Notice tone="warn">{t.notEmbedded(failed_to_embed)}</Notice>}
      {of_other_models > 0 && <Notice tone="warn">{t.otherModel(of_other_models)}</Notice>}
    </>
  );
}

function NoClusters({ status }: { status: Status }) {
  const t = useMessages();
  const { to } = useCampaign();
  const hasSongs = status.to_embed || status.to_cluster || status.failed_to_embed;
  return (
    <Empty>{hasSongs ? t.noClusters : <Link href={to("/import")}>{t.importFirst}</Link>}</Empty>
  );
}

function Clusters({ status: { clustered, model } }: { status: Status }) {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("cluster-map", model, clustered),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/clusters/map/", { params: { path: { campaign } } })),
    // It is large, and changes only with its key.
    placeholderData: (earlier) => earlier,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <>
      <Loaded query={query}>
        {({ clusters }) =>
          clusters.length ? <Explorer clusters={clusters} /> : <Empty>{t.noClusters}</Empty>
        }
      </Loaded>
      <Spreads clustered={clustered} />
    </>
  );
}
