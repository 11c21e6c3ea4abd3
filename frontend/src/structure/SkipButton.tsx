import { useState } from "react";
import type { SkipReason } from "../api/shapes";
import { useWords } from "../i18n/words";
import { CommandButton } from "../keys/CommandButton";
import { chordOf } from "../keys/chords";
import { useCommands } from "../keys/commands";
import { FormDialog } from "../ui/Dialog";
import { Choice } from "../ui/Field";
import { useMessages } from "./messages";

interface Props {
  /** The reasons to start from. */
  reasons?: SkipReason[];
  onSkip: (reasons: SkipReason[]) => void;
}

export function SkipButton({ reasons = [], onSkip }: Props) {
  const t = useMessages();
  const { skipReasons } = useWords();
  const all = Object.keys(skipReasons) as SkipReason[];
  const [chosen, choose] = useState<SkipReason[] | null>(null);
  const { skip } = useCommands(t.screening, {
    skip: { label: t.skip, keys: ["X"], run: () => choose(reasons) },
  });
  const toggle = (reason: SkipReason | undefined) =>
    choose(all.filter((one) => chosen?.includes(one) !== (one === reason)));
  return (
    <>
      <CommandButton command={skip} />
      {chosen && (
        <FormDialog
          title={t.skipTitle}
          action={t.skipAction}
          disabled={!chosen.length}
          onClose={() => choose(null)}
          onSubmit={() => {
            choose(null);
            onSkip(chosen);
          }}
        >
          <fieldset
            className="skip-reasons"
            onKeyDown={(event) => toggle(all[Number(chordOf(event.nativeEvent)) - 1])}
          >
            <legend className="muted">{t.skipHint}</legend>
            {all.map((reason, n) => (
              <div key={reason} className="row">
                <kbd aria-hidden>{n + 1}</kbd>
                <Choice
                  label={skipReasons[reason]}
                  checked={chosen.includes(reason)}
                  onChange={() => toggle(reason)}
                />
              </div>
            ))}
          </fieldset>
        </FormDialog>
      )}
    </>
  );
}
