import { Link } from "wouter";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords } from "../../i18n/words";
import { Stat, Stats } from "../../ui/Stat";
import { Empty, Notice } from "../../ui/States";
import { useCampaign } from "../campaign";
import { Intervals } from "../charts/Rows";
import { Part } from "../Headings";
import { CountLink } from "../links";
import { finePercent } from "./figures";
import { useMessages } from "./messages";

export function BadDescriptions({ quality }: { quality: Shapes["Quality"] }) {
  const t = useMessages();
  const { roles } = useWords();
  const { number } = useFormats();
  const { to } = useCampaign();
  const lots = (filters = {}) => to("/quality", { list: "lots", ...filters });
  const both = quality.descriptions;
  const rows = [
    { name: t.bothRoles, ...both, href: lots({ holding: "rejected" }) },
    ...(["amateur", "professional"] as const).map((role) => ({
      name: roles[role],
      ...quality[role],
      href: lots({ holding: "rejected", role }),
    })),
  ].flatMap(({ name, href, share, low, high, accepted }) =>
    share === null || low === null || high === null
      ? []
      : { name, href, value: share, low, high, note: t.ofAccepted(number(accepted)) },
  );
  const [overall] = rows;
  return (
    <Part title={t.descriptions}>
      {both.unsampled > 0 && <Notice tone="warn">{t.unsampled(number(both.unsampled))}</Notice>}
      {overall ? (
        <>
          <Stats>
            <Stat
              label={t.badShare}
              value={<Link href={overall.href}>{finePercent(overall.value)}</Link>}
              note={t.interval(finePercent(overall.low), finePercent(overall.high))}
            />
            <Stat
              label={t.accepted}
              value={<CountLink count={both.accepted} href={lots()} />}
              note={t.aboutBad(number(Math.round(both.bad)))}
            />
            <Stat
              label={t.unscored}
              value={<CountLink count={both.unscored} href={lots({ holding: "unscored" })} />}
              note={t.unscoredNote}
            />
            <Stat
              label={t.rejected}
              value={<CountLink count={both.rejected} href={lots({ holding: "rejected" })} />}
              note={t.rejectedNote}
            />
          </Stats>
          <div className="card stack">
            <h3>{t.byRole}</h3>
            <Intervals label={t.byRole} rows={rows} format={finePercent} />
            <p className="muted small">{t.assumes}</p>
          </div>
        </>
      ) : (
        <Empty>{t.noLots}</Empty>
      )}
    </Part>
  );
}
