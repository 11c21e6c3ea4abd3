import { useQuery } from "@tanstack/react-query";
import { api, call } from "../api/client";
import { Loaded } from "../ui/States";
import { CampaignName, useCampaign } from "./campaign";
import { PageHead, Part } from "./Headings";
import { PhaseCounts, sumOf } from "./PhaseCounts";
import { Exports } from "./transfers/Exports";
import { useAdminWords } from "./words";

export default function DataPage({ campaign }: { campaign: string }) {
  return (
    <CampaignName value={campaign}>
      <div className="page">
        <PageHead title={useAdminWords().data} />
        <Phases />
        <Exports />
      </div>
    </CampaignName>
  );
}

function Phases() {
  const words = useAdminWords();
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("phases"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/phases/", { params: { path: { campaign } } })),
  });
  return (
    <Loaded query={query}>
      {({ songs }) => (
        <Part card title={words.songCount(sumOf(songs))}>
          <PhaseCounts songs={songs} />
        </Part>
      )}
    </Loaded>
  );
}
