import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { Stat, Stats } from "../../ui/Stat";
import { ErrorNotice, Loaded, Notice } from "../../ui/States";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { AdjustPay } from "./AdjustPay";
import { ClosedPeriod } from "./ClosedPeriod";
import { useMessages } from "./messages";
import { PayeeTable } from "./PayeeTable";
import { lacksPayee, payoutOf, sumOf, usePreview } from "./periods";

export function PeriodPreview({ period, openLots }: { period: number; openLots: number }) {
  const t = useMessages();
  const words = useAdminWords();
  const { dateTime } = useFormats();
  const { campaign, money, to } = useCampaign();
  const query = usePreview();
  const preview = query.data;
  if (preview && preview.number !== period) return <ClosedPeriod period={period} />;
  const paid = preview?.items.filter((row) => row.payout_minor > 0) ?? [];
  return (
    <>
      <PageHead title={t.previewOf(period)} parent={{ title: words.pages.pay, href: to("/pay") }}>
        <Button busy={query.isFetching} onClick={() => query.refetch()}>
          {t.refresh}
        </Button>
        <AdjustPay />
        {preview && (
          <Action
            variant="primary"
            label={t.close}
            title={t.closeTitle}
            disabled={query.isFetching}
            run={() =>
              call(
                api.POST("/api/campaigns/{campaign}/periods/", {
                  params: { path: { campaign } },
                  body: { token: preview.token },
                }),
              )
            }
          >
            <p>{t.closeSum(money(payoutOf(paid)), paid.length)}</p>
            <p>{t.closeWarning(dateTime(preview.as_of))}</p>
            {openLots > 0 && <Notice tone="warn">{t.lotsStillOpen(openLots)}</Notice>}
          </Action>
        )}
      </PageHead>
      {preview && <ErrorNotice error={query.error} />}
      <Loaded query={query}>{(loaded) => <Figures preview={loaded} />}</Loaded>
    </>
  );
}

function Figures({ preview: { items, as_of } }: { preview: Shapes["PeriodPreview"] }) {
  const t = useMessages();
  const { dateTime, number } = useFormats();
  const { money } = useCampaign();
  const total = (amount: (row: Shapes["PreviewRow"]) => number) => money(sumOf(items, amount));
  return (
    <>
      <Stats>
        <Stat label={t.payout} value={money(payoutOf(items))} note={t.asOf(dateTime(as_of))} />
        <Stat
          label={t.bonuses}
          value={total((row) => Math.max(row.adjustment_minor, 0))}
          note={t.penalties(total((row) => Math.max(-row.adjustment_minor, 0)))}
        />
        <Stat
          label={t.pending}
          value={number(sumOf(items, (row) => row.pending_count))}
          note={t.pendingNote(total((row) => row.pending_minor))}
        />
        <Stat
          label={t.withoutPayee}
          value={number(items.filter(lacksPayee).length)}
          note={t.withoutPayeeNote}
        />
      </Stats>
      <PayeeTable
        rows={items}
        more={[
          {
            header: t.pending,
            numeric: true,
            cell: (row) =>
              row.pending_count ? (
                <>
                  {number(row.pending_count)}
                  <p className="muted small">{t.upTo(money(row.pending_minor))}</p>
                </>
              ) : (
                <span className="muted">–</span>
              ),
          },
        ]}
      />
    </>
  );
}
