import "./analysis.css";
import { Badge, Notice, type Tone } from "../../ui/States";
import { useMessages } from "./messages";
import type { Outlook } from "./outlook";

export const REFRESH_MS = 5_000;

const TONES: Partial<Record<Outlook["state"], Tone>> = {
  running: "accent",
  done: "good",
  failed: "bad",
  unmanned: "warn",
  unable: "warn",
};

export function StageState({ state }: Pick<Outlook, "state">) {
  return <Badge tone={TONES[state]}>{useMessages().states[state]}</Badge>;
}

/** A worker's own words, which are English. */
export function Report({ text }: { text: string }) {
  return (
    <samp className="written report" lang="en">
      {text}
    </samp>
  );
}

export function Trouble({ headline, text }: { headline: string; text: string }) {
  return (
    <Notice tone="warn">
      <div>
        <strong>{headline}</strong>
        <Report text={text} />
      </div>
    </Notice>
  );
}
