import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { AppealCard } from "../../appeals/AppealCard";
import { Badge, Notice } from "../../ui/States";
import { useCampaign } from "../campaign";
import { PersonLink, SongLink } from "../links";
import { OpenTask } from "../OpenTask";
import { useMessages } from "./messages";

/** An appeal with what only an admin sees: the people, the links and the way to hear it. */
export function AdminAppeal({ appeal }: { appeal: Shapes["AppealRow"] }) {
  const t = useMessages();
  const { campaign, currency, to } = useCampaign();
  const { id, referral, judge, gold } = appeal;
  const open = appeal.state === "open";
  const params = { path: { campaign, id } };
  const links: [string, number | null][] = [
    [t.submission, appeal.submission],
    [t.verdict, appeal.verdict_from],
    [t.ruling, appeal.ruling],
  ];
  const about = (
    <>
      <PersonLink person={appeal.person} /> · <SongLink song={appeal.song} />{" "}
      {gold && <Badge tone="warn">{t.gold}</Badge>}
    </>
  );
  return (
    <AppealCard appeal={appeal} currency={currency} about={about}>
      {appeal.in_doubt && <Notice tone="warn">{t.doubt}</Notice>}
      {gold && open && <p className="muted small">{t.keepHidden}</p>}
      <footer className="row appeal-links">
        {links.map(
          ([words, submission]) =>
            submission && (
              <Link key={words} href={to(`/submissions/${submission}`)}>
                {words}
              </Link>
            ),
        )}
        <span className="muted push">
          {judge ? (
            <>
              {open ? t.heldBy : t.decidedBy} <PersonLink person={judge} />
            </>
          ) : (
            open && (referral ? t.referrals[referral] : appeal.listed ? t.forInspector : t.behind)
          )}
        </span>
        {appeal.can_take && (
          <OpenTask
            small
            variant={referral ? "primary" : "plain"}
            label={t.take}
            lease={() => call(api.POST("/api/campaigns/{campaign}/appeals/{id}/take/", { params }))}
          />
        )}
      </footer>
    </AppealCard>
  );
}
