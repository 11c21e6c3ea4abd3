import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { useWords } from "../i18n/words";
import { campaignPath } from "../shell/paths";
import { Loaded } from "../ui/States";
import { useTitle } from "../ui/title";
import { useMessages } from "./messages";
import { roundQuery } from "./queries";
import { RoundView } from "./RoundView";

export default function RoundPage({ campaign, number }: { campaign: string; number: number }) {
  const t = useMessages();
  const title = `${useWords().kinds.calibration} · ${t.roundName(number)}`;
  useTitle(title);
  return (
    <div className="page">
      <div className="row">
        <h1>{title}</h1>
        <Link className="push" href={campaignPath(campaign)}>
          {t.back}
        </Link>
      </div>
      <Loaded query={useQuery(roundQuery(campaign, number))}>
        {(round) => <RoundView round={round} />}
      </Loaded>
    </div>
  );
}
