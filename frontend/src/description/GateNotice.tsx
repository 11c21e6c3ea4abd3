import { clock } from "../i18n/formats";
import { type Playback, useHeard } from "../player/playback";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/States";
import type { Gate } from "./gate";
import { useMessages } from "./messages";

/** Says what the gate is waiting for. It keeps its place, so the form never jumps under a pen. */
export function GateNotice({ gate, playback }: { gate: Gate; playback: Playback }) {
  const t = useMessages();
  const stopped = useHeard(playback, (p) => p.locked && !p.playing);
  const stage = gate.canSubmit
    ? "heard"
    : gate.canWrite
      ? "write"
      : gate.started
        ? "listen"
        : "new";
  const words = {
    new: t.gate.new(gate.writeAfter),
    listen: t.gate.listen(clock(gate.toWrite * 1000)),
    write: t.gate.write(clock(gate.toSubmit * 1000)),
    heard: t.gate.heard,
  };
  return (
    <>
      <div className="notice gate" data-gate={stage} data-tone={gate.canSubmit ? "good" : "accent"}>
        <span className="figure" role="timer">
          {words[stage]}
        </span>
        {(stage === "new" || (stopped && !gate.canSubmit)) && (
          <Button small variant="primary" onClick={gate.begin}>
            {gate.started ? t.listenOn : t.listen}
          </Button>
        )}
      </div>
      <ErrorNotice error={gate.error} />
    </>
  );
}
