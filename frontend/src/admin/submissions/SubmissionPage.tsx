import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { AnswerView } from "../../answers/AnswerView";
import { DescriptionView } from "../../answers/DescriptionView";
import { api, call } from "../../api/client";
import type { DescriptionAnswer, Ruling, Score, SubmissionDetail } from "../../api/shapes";
import { OutcomeBadge, submissionQuery, useWhy } from "../../earnings/submissions";
import { clock, useFormats } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import { Player } from "../../player/Player";
import { Loaded, Notice } from "../../ui/States";
import { Action } from "../Action";
import { SubmissionAppeal } from "../appeals/SubmissionAppeal";
import { useCampaign } from "../campaign";
import { Facts } from "../Facts";
import { SubmissionFlags } from "../flags/SubmissionFlags";
import { SubmissionGold } from "../gold/SubmissionGold";
import { PageHead } from "../Headings";
import { PersonLink, SongLink, songName } from "../links";
import { OpenTask } from "../OpenTask";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

export function SubmissionPage({ id }: { id: number }) {
  const query = useQuery(submissionQuery(useCampaign().campaign, id));
  return <Loaded query={query}>{(submission) => <Submission submission={submission} />}</Loaded>;
}

function Submission({ submission }: { submission: SubmissionDetail }) {
  const t = useMessages();
  const words = useAdminWords();
  const { kinds, roles } = useWords();
  const { dateTime } = useFormats();
  const why = useWhy();
  const { campaign, money, to } = useCampaign();
  const [returned, setReturned] = useState(false);
  const { id, song, person, signals, amount_minor, scored_id } = submission;
  const params = { path: { campaign, id } };
  return (
    <>
      <PageHead
        title={`${wordFor(kinds, submission.kind)} · ${songName(song)}`}
        parent={{ title: words.pages.submissions, href: to("/submissions") }}
      >
        {submission.can_check && (
          <OpenTask
            variant="primary"
            label={t.spotCheck}
            lease={() =>
              call(api.POST("/api/campaigns/{campaign}/submissions/{id}/check/", { params }))
            }
          />
        )}
        {submission.can_return && (
          <Action
            label={t.giveBack}
            title={t.giveBackTitle}
            run={() =>
              call(api.POST("/api/campaigns/{campaign}/submissions/{id}/return/", { params }))
            }
            onDone={() => setReturned(true)}
          >
            <p>{t.giveBackWarning}</p>
          </Action>
        )}
      </PageHead>
      {returned && <Notice tone="good">{t.givenBack}</Notice>}
      <div className="card stack">
        <Facts
          facts={[
            [words.song, <SongLink key="song" song={song} />],
            [words.person, person && <PersonLink person={person} />],
            [words.role, roles[submission.role]],
            [t.submitted, dateTime(submission.created_at)],
            [t.amount, amount_minor !== null && money(amount_minor)],
            [t.activeTime, signals.active_ms && clock(signals.active_ms)],
            [t.playedTime, signals.active_ms && clock(signals.played_ms)],
            [t.seeks, signals.active_ms && `${signals.seeks}`],
          ]}
        />
        <p>
          <OutcomeBadge submission={submission} /> <span className="muted">{why(submission)}</span>
        </p>
        <SubmissionFlags id={id} />
        <SubmissionAppeal id={id} />
        <SubmissionGold id={id} />
        <Player song={song} sections={(submission.data as Partial<Ruling>).sections} />
      </div>
      <div className="card">
        {scored_id ? (
          <Scored id={scored_id} scoring={submission} />
        ) : (
          <AnswerView submission={submission} />
        )}
      </div>
    </>
  );
}

/** The description that a score is of, with that score beside it. */
function Scored({ id, scoring }: { id: number; scoring: SubmissionDetail }) {
  const t = useMessages();
  return (
    <Loaded query={useQuery(submissionQuery(useCampaign().campaign, id))}>
      {({ person, data, questions, rubric }) => (
        <div className="stack">
          {person && (
            <p>
              <span className="muted">{t.writtenBy}</span> <PersonLink person={person} />
            </p>
          )}
          <DescriptionView
            questions={questions ?? []}
            description={data as DescriptionAnswer}
            score={scoring.data as Score}
            rubric={rubric}
          />
        </div>
      )}
    </Loaded>
  );
}
