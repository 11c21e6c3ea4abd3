import { type ReactNode, useEffect, useState } from "react";
import { DraftStatus, DraftTrouble } from "../drafts/DraftStatus";
import type { Answer } from "../drafts/draft";
import { GuidelinesDialog } from "../guidelines/GuidelinesDialog";
import { useMessages as useGuidelineMessages } from "../guidelines/messages";
import { useWords, wordFor } from "../i18n/words";
import { CommandButton } from "../keys/CommandButton";
import { useCommands } from "../keys/commands";
import { ShortcutSheet } from "../keys/ShortcutSheet";
import { News } from "../news/News";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Badge, ErrorNotice } from "../ui/States";
import { useTitle } from "../ui/title";
import { useArrival } from "./arrival";
import { useMessages } from "./messages";
import { ReportDialog } from "./ReportDialog";
import type { Work } from "./work";

/** The next task appears so soon that a double press would submit it unseen. */
const DOUBLE_PRESS_MS = 400;

interface Props<A extends Answer> {
  work: Work<A>;
  onSubmit: () => void;
  /** Submitting is not possible yet. */
  blocked?: boolean;
  /** Shown beside the button that submits. */
  progress?: ReactNode;
  /** Other ways to end the task. */
  actions?: ReactNode;
  /** Shown under the heading. */
  notice?: ReactNode;
  children: ReactNode;
}

/** What every kind of task has: the song's name, the draft's state, and the ways out. */
export function TaskFrame<A extends Answer>({ work, onSubmit, blocked, ...parts }: Props<A>) {
  const t = useMessages();
  const { guidelines } = useGuidelineMessages();
  const { task, draft, release } = work;
  const kind = wordFor(useWords().kinds, task.kind);
  const title = task.song.title || task.song.id;
  const arrival = useArrival();
  const [sudden, setSudden] = useState(!!arrival);
  const [dialog, open] = useState<"keys" | "guidelines" | "report" | "release" | null>(null);
  const close = () => open(null);
  useTitle(`${title} · ${kind}`);
  useEffect(() => {
    const timer = setTimeout(() => setSudden(false), DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, []);
  const commands = useCommands(t.task, {
    submit: {
      label: t.submit,
      keys: ["Mod+Enter"],
      whileTyping: true,
      disabled: blocked || sudden || work.submitting,
      run: onSubmit,
    },
    guidelines: { label: guidelines, keys: ["G"], run: () => open("guidelines") },
    keys: { label: t.shortcuts, keys: ["Shift+/"], run: () => open("keys") },
  });
  return (
    <div className="task" data-task={task.id} data-kind={task.kind}>
      <header className="task-head">
        <div className="task-name">
          <Badge tone="accent">{kind}</Badge>
          <h1 title={title}>{title}</h1>
          <span className="muted">{task.song.artist}</span>
        </div>
        <div className="row task-aids">
          <DraftStatus state={draft.view.state} />
          <News campaign={task.campaign} compact />
          <CommandButton variant="quiet" command={commands.guidelines} />
          <CommandButton variant="quiet" className="for-keyboards" command={commands.keys} />
          <Button variant="quiet" onClick={() => open("report")}>
            {t.report}
          </Button>
          <Button variant="quiet" onClick={() => open("release")}>
            {t.release}
          </Button>
        </div>
        <div className="row task-ends">
          {parts.progress}
          {parts.actions}
          <CommandButton variant="primary" command={commands.submit} />
        </div>
      </header>
      <div className="task-notices stack">
        {parts.notice}
        <DraftTrouble draft={draft} home={work.home} />
        <ErrorNotice error={work.refusal} />
      </div>
      {parts.children}
      {arrival && (
        <p className="toast" role="status">
          {t.submitted(arrival.submitted)}
        </p>
      )}
      {dialog === "keys" && <ShortcutSheet title={t.shortcuts} onClose={close} />}
      {dialog === "guidelines" && <GuidelinesDialog campaign={task.campaign} onClose={close} />}
      {dialog === "report" && <ReportDialog task={task.id} onClose={close} />}
      {dialog === "release" && (
        <FormDialog
          title={t.releaseTitle}
          action={t.release}
          onClose={close}
          onSubmit={() => release.mutate()}
          busy={release.isPending}
          error={release.error}
        >
          <p>{t.releaseMeans}</p>
        </FormDialog>
      )}
    </div>
  );
}
