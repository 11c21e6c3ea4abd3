import { api, call } from "../api/client";
import { useFormats } from "../i18n/formats";
import { useWords, wordFor } from "../i18n/words";
import { Button } from "../ui/Button";
import { PagedList } from "../ui/PagedList";
import { Badge } from "../ui/States";
import { Table } from "../ui/Table";
import { AppealCard } from "./AppealCard";
import { useMessages } from "./messages";

const SCORED = ["description", "scoring", "score_appeal"];

interface Props {
  campaign: string;
  currency: string;
  onReview: (submission: number) => void;
}

export function Appealable({ campaign, onReview }: Props) {
  const t = useMessages();
  const { kinds, outcomes } = useWords();
  const { dateTime } = useFormats();
  return (
    <PagedList
      queryKey={["own-appeals", campaign, "possible"]}
      load={(before) =>
        call(
          api.GET("/api/campaigns/{campaign}/me/appealable/", {
            params: { path: { campaign }, query: { before } },
          }),
        )
      }
      empty={t.noneAppealable}
    >
      {(rows) => (
        <Table
          label={t.lists.appealable}
          rows={rows}
          rowKey={(row) => row.submission}
          columns={[
            {
              header: t.work,
              cell: ({ song, kind }) => (
                <span className="written">
                  {song.title || song.id} <span className="muted">· {wordFor(kinds, kind)}</span>
                </span>
              ),
            },
            { header: t.verdict, cell: (row) => <Badge tone="bad">{outcomes[row.outcome]}</Badge> },
            { header: t.until, cell: (row) => dateTime(row.deadline) },
            {
              header: t.appeal,
              cell: (row) => (
                <Button small onClick={() => onReview(row.submission)}>
                  {t.review}
                </Button>
              ),
            },
          ]}
        />
      )}
    </PagedList>
  );
}

export function OwnAppeals({ campaign, currency, onReview }: Props) {
  const t = useMessages();
  return (
    <PagedList
      queryKey={["own-appeals", campaign, "made"]}
      load={(before) =>
        call(
          api.GET("/api/campaigns/{campaign}/me/appeals/", {
            params: { path: { campaign }, query: { before } },
          }),
        )
      }
      empty={t.noAppeals}
    >
      {(appeals) =>
        appeals.map((appeal) => (
          <AppealCard key={appeal.id} appeal={appeal} currency={currency}>
            <div>
              <Button small onClick={() => onReview(appeal.submission)}>
                {SCORED.includes(appeal.kind) ? t.seeScore : t.details}
              </Button>
            </div>
          </AppealCard>
        ))
      }
    </PagedList>
  );
}
