import "./appeals.css";
import { useState } from "react";
import { RulingView } from "../answers/AnswerView";
import { totalOf } from "../answers/DescriptionView";
import type { HeldTask, Ruling, Score } from "../api/shapes";
import { chordOf, composing } from "../keys/chords";
import { Button } from "../ui/Button";
import { Dialog, FormDialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { Notice } from "../ui/States";
import { useMessages } from "./messages";

/** What those who appeal have to say; nothing in any other task. */
export function Plea({ task }: { task: HeldTask }) {
  const t = useMessages();
  const [reading, read] = useState<Partial<Ruling> | null>(null);
  return (
    <>
      {task.plea?.grounds.map(({ by, reason, overturned }, n) => (
        <Notice key={n} tone="warn">
          <strong>{t.by[by]}</strong>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <p className="written plea-reason" tabIndex={0}>
            {reason}
          </p>
          {overturned &&
            (task.marking ? (
              <span>{t.theirScore(totalOf(overturned as Score))}</span>
            ) : (
              <Button small onClick={() => read(overturned)}>
                {t.theirRuling}
              </Button>
            ))}
        </Notice>
      ))}
      {reading && (
        <Dialog wide title={t.theirRuling} onClose={() => read(null)}>
          <RulingView ruling={reading} policyId={task.policy_id} />
        </Dialog>
      )}
    </>
  );
}

interface ReasonProps {
  reason: string;
  onChange: (reason: string) => void;
  onSubmit: () => void;
  onClose: () => void;
}

export function ReasonDialog({ reason, onChange, ...dialog }: ReasonProps) {
  const t = useMessages();
  const given = !!reason.trim();
  return (
    <FormDialog title={t.decide} action={t.submit} disabled={!given} {...dialog}>
      <TextArea
        label={t.yourReason}
        hint={t.reasonHint}
        rows={4}
        maxLength={2000}
        value={reason}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          const press = event.nativeEvent;
          if (chordOf(press) !== "Mod+Enter" || composing(press)) return;
          event.preventDefault();
          if (given) dialog.onSubmit();
        }}
      />
    </FormDialog>
  );
}
