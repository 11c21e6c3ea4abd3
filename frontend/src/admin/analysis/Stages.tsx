import { useState } from "react";
import { api, call } from "../../api/client";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { ErrorNotice, Notice } from "../../ui/States";
import { Table } from "../../ui/Table";
import { Action } from "../Action";
import { useAction, useCampaign } from "../campaign";
import { useAdminWords } from "../words";
import { type StageName, useMessages } from "./messages";
import type { Outlook } from "./outlook";
import { StageState } from "./StageState";

export function Stages({ stages }: { stages: Outlook[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { number, hours } = useFormats();
  const { campaign } = useCampaign();
  const [queued, setQueued] = useState<{ stage: StageName; songs: number }>();
  const queue = async (stage: StageName, finished = false) => {
    const request = { params: { path: { campaign } }, body: { stage, finished } };
    const { songs } = await call(api.POST("/api/campaigns/{campaign}/pipelines/retry/", request));
    return { stage, songs };
  };
  const retry = useAction((stage: StageName) => queue(stage), setQueued);

  const progress = ({ stage, done, total }: Outlook) => (
    <div className="stage-progress figure">
      <progress aria-label={t.progressOf(t.stages[stage])} value={done} max={total || 1} />
      {number(done)} / {number(total)}
    </div>
  );
  const actions = ({ stage, done, failed, canRetry }: Outlook) => (
    <div className="row-actions">
      {canRetry && (
        <Button small busy={retry.isPending} onClick={() => retry.mutate(stage)}>
          {t.retry}
        </Button>
      )}
      <Action
        small
        variant="quiet"
        disabled={!done}
        label={t.redo}
        title={t.redoTitle(t.stages[stage])}
        run={() => queue(stage, true)}
        onDone={setQueued}
      >
        <p>{t.redoWarning(done + failed)}</p>
        {t.redoEffects[stage] && <p>{t.redoEffects[stage]}</p>}
      </Action>
    </div>
  );
  return (
    <div className="stack">
      <Table
        label={t.allStages}
        rows={stages}
        rowKey={(row) => row.stage}
        columns={[
          {
            header: t.stage,
            cell: (row) => <strong className="whole">{t.stages[row.stage]}</strong>,
          },
          { header: t.state, cell: (row) => <StageState state={row.state} /> },
          { header: t.progress, cell: progress },
          { header: t.toDo, numeric: true, cell: (row) => number(row.toDo) },
          { header: t.states.failed, numeric: true, cell: (row) => number(row.failed) },
          {
            header: t.rate,
            numeric: true,
            cell: (row) => (row.songs_an_hour ? number(row.songs_an_hour) : "–"),
          },
          {
            header: t.timeLeft,
            numeric: true,
            cell: (row) => (row.hoursLeft ? hours(row.hoursLeft) : "–"),
          },
          { header: words.actions, numeric: true, cell: actions },
        ]}
      />
      <ErrorNotice error={retry.error} />
      {queued && <Notice tone="good">{t.queued(t.stages[queued.stage], queued.songs)}</Notice>}
    </div>
  );
}
