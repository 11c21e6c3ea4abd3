import { useQuery } from "@tanstack/react-query";
import { useMe } from "../account/session";
import { useWords } from "../i18n/words";
import { campaignPath } from "../shell/paths";
import { useMessages } from "./messages";
import { REFRESH_MS } from "./practice";
import { loadRounds } from "./queries";
import { Offset, type Round, Rounds } from "./Rounds";

const LATEST = 5;

export default function OwnRounds({ campaign }: { campaign: string }) {
  const t = useMessages();
  const { kinds } = useWords();
  const me = useMe().id;
  const { data } = useQuery({
    queryKey: ["work", campaign, "calibration"],
    queryFn: () => loadRounds(campaign, undefined, LATEST),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  if (!data?.items.length) return null;
  const own = (round: Round) => round.inspectors.find(({ person }) => person.id === me);
  return (
    <section className="stack">
      <h2>{kinds.calibration}</h2>
      <p className="muted">{t.aboutCalibration}</p>
      <Rounds
        rounds={data.items}
        hrefOf={(number) => campaignPath(campaign, `?round=${number}`)}
        more={[
          {
            header: t.youScored,
            numeric: true,
            cell: (round) => `${own(round)?.done ?? 0} / ${own(round)?.due ?? round.size}`,
          },
          {
            header: t.yourOffset,
            numeric: true,
            cell: (round) => <Offset points={own(round)?.offset} />,
          },
        ]}
      />
    </section>
  );
}
