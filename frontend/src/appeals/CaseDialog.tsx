import { useMutation, useQuery } from "@tanstack/react-query";
import { DescriptionView } from "../answers/DescriptionView";
import { cache } from "../api/cache";
import { api, call } from "../api/client";
import { faultAt } from "../api/problem";
import type { DescriptionAnswer, Shapes, SubmissionDetail } from "../api/shapes";
import { OutcomeBadge, submissionQuery, useWhy } from "../earnings/submissions";
import { useFormats } from "../i18n/formats";
import { useWords, wordFor } from "../i18n/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { Pane } from "../ui/Pane";
import { ErrorNotice, Loaded, Notice } from "../ui/States";
import { AppealCard } from "./AppealCard";
import { Differences } from "./Differences";
import { useMessages } from "./messages";

const PATH = "/api/campaigns/{campaign}/me/submissions/{id}/appeal/";

interface Props {
  campaign: string;
  currency: string;
  /** Of the submission. */
  id: number;
  onClose: () => void;
}

/** Why one's own submission was judged as it was, and its appeal or the way to make one. */
export function CaseDialog({ campaign, currency, id, onClose }: Props) {
  const t = useMessages();
  const { kinds } = useWords();
  const submission = useQuery(submissionQuery(campaign, id));
  const ownCase = useQuery({
    queryKey: ["own-appeals", campaign, id],
    queryFn: () => call(api.GET(PATH, { params: { path: { campaign, id } } })),
  });
  const { song, kind = "" } = submission.data ?? {};
  const title = song ? `${song.title || song.id} · ${wordFor(kinds, kind)}` : t.review;
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Loaded query={ownCase}>
        {(found) => (
          <>
            <Loaded query={submission}>{(own) => <Grounds own={own} found={found} />}</Loaded>
            {found.appeal ? (
              <AppealCard appeal={found.appeal} currency={currency} about={t.appeal} />
            ) : found.deadline ? (
              <AppealForm campaign={campaign} id={id} deadline={found.deadline} />
            ) : (
              <Notice tone="neutral">{found.obstacle}</Notice>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Grounds({ own, found }: { own: SubmissionDetail; found: Shapes["OwnCase"] }) {
  const t = useMessages();
  const why = useWhy();
  return (
    <>
      <p>
        <OutcomeBadge submission={own} /> <span className="muted">{why(own)}</span>
      </p>
      {found.differences && (
        <Differences differences={found.differences} policyId={own.policy_id} />
      )}
      {found.score && (
        <div>
          <h3>{t.standingScore}</h3>
          <Pane label={t.standingScore} className="own-differences">
            <DescriptionView
              questions={own.questions ?? []}
              description={own.kind === "description" ? (own.data as DescriptionAnswer) : undefined}
              score={found.score}
              rubric={own.rubric}
            />
          </Pane>
        </div>
      )}
    </>
  );
}

function AppealForm({
  campaign,
  id,
  deadline,
}: {
  campaign: string;
  id: number;
  deadline: string;
}) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const filing = useMutation({
    mutationFn: (text: string) =>
      call(api.POST(PATH, { params: { path: { campaign, id } }, body: { text } })),
    onSuccess: () => cache.invalidateQueries({ queryKey: ["own-appeals", campaign] }),
  });
  const fault = faultAt(filing.error, "text");
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        filing.mutate(`${new FormData(event.currentTarget).get("text")}`);
      }}
    >
      <TextArea
        label={t.why}
        hint={t.terms(dateTime(deadline))}
        error={fault}
        name="text"
        maxLength={2000}
        required
      />
      <ErrorNotice error={fault ? null : filing.error} />
      <div>
        <Button type="submit" variant="primary" busy={filing.isPending}>
          {t.send}
        </Button>
      </div>
    </form>
  );
}
