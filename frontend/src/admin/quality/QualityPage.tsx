import "./quality.css";
import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { Loaded, Notice } from "../../ui/States";
import { useCampaign } from "../campaign";
import { useFilter } from "../filters";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { Agreement } from "./Agreement";
import { BadDescriptions } from "./BadDescriptions";
import { LotList } from "./LotList";
import { useMessages } from "./messages";
import { PairList } from "./PairList";

const REFRESH_MS = 15_000;
const CATCHING_UP_MS = 2_000;

export function QualityPage() {
  const [list] = useFilter("list");
  if (list === "pairs") return <PairList />;
  if (list === "lots") return <LotList />;
  return <Figures />;
}

function Figures() {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const quality = useQuery({
    queryKey: key("quality"),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/quality/", { params: { path: { campaign } } })),
    refetchInterval: ({ state }) => (state.data?.behind ? CATCHING_UP_MS : REFRESH_MS),
  });
  return (
    <>
      <PageHead title={useAdminWords().pages.quality} />
      <Loaded query={quality}>
        {(data) => (
          <>
            {data.behind && <Notice>{t.behind}</Notice>}
            <BadDescriptions quality={data} />
            <Agreement quality={data} />
          </>
        )}
      </Loaded>
    </>
  );
}
