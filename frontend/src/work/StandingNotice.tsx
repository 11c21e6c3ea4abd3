import { Link } from "wouter";
import { usePlace } from "../account/session";
import { useOutlook, useSituation } from "../earnings/outlook";
import { useStandingWords } from "../earnings/standingWords";
import { campaignPath } from "../shell/paths";
import { Notice } from "../ui/States";
import { useMessages } from "./messages";

export function StandingNotice({ campaign }: { campaign: string }) {
  const t = useMessages();
  const { prose, seeStanding } = useStandingWords();
  const place = usePlace(campaign);
  const situation = useSituation();
  const { query, policy } = useOutlook(campaign);
  const status = query.data?.status ?? (place?.suspended ? "suspended" : "good");
  if (status === "good") return null;
  const suspended = status === "suspended";
  const reason = query.data && policy ? situation(query.data, policy) : "";
  return (
    <Notice tone={suspended ? "bad" : "warn"}>
      <span>{prose(suspended && t.suspended, reason)}</span>
      <Link href={campaignPath(campaign, "/earnings")}>{seeStanding}</Link>
    </Notice>
  );
}
