import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { Button } from "../ui/Button";
import { Badge, ErrorNotice, Notice, type Tone } from "../ui/States";
import type { Draft, DraftState } from "./draft";
import { useMessages } from "./messages";

const TONES: Partial<Record<DraftState, Tone>> = {
  local: "warn",
  unsaved: "bad",
  stale: "bad",
  lost: "bad",
};

export function DraftStatus({ state }: { state: DraftState }) {
  const words = useMessages().states[state];
  const tone = TONES[state];
  return (
    <span className="draft-status muted small" data-draft={state}>
      {/* Only trouble is announced: a save follows every edit. */}
      <span role="status">{tone && <Badge tone={tone}>{words}</Badge>}</span>
      {!tone && words}
    </span>
  );
}

/** What to do about a draft that cannot be saved as it is. */
export function DraftTrouble({
  draft,
  home,
}: {
  draft: Pick<Draft, "view" | "settle">;
  home: string;
}) {
  const t = useMessages();
  const { state, problem } = draft.view;
  const settle = useMutation({ mutationFn: (keep: "mine" | "theirs") => draft.settle(keep) });
  if (state === "lost") {
    return (
      <Notice tone="bad">
        {problem?.detail} <Link href={home}>{t.back}</Link>
      </Notice>
    );
  }
  if (state !== "stale") return null;
  return (
    <Notice tone="bad">
      {t.stale}
      {(["mine", "theirs"] as const).map((keep) => (
        <Button key={keep} small busy={settle.isPending} onClick={() => settle.mutate(keep)}>
          {t.keep[keep]}
        </Button>
      ))}
      <ErrorNotice error={settle.error} />
    </Notice>
  );
}
