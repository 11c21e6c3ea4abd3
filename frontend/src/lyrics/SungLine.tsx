import { type ComponentProps, useMemo } from "react";
import { type Playback, useHeard } from "../player/playback";
import { LineText } from "./LineText";
import { heardUnits, unitAt } from "./timing";

type Props = Omit<ComponentProps<typeof LineText>, "sung"> & { playback: Playback };

/** A line that marks its sung character. It follows the song itself, so no other line renders. */
export function SungLine({ playback, ...shown }: Props) {
  const alignment = useHeard(playback, (p) => p.aids?.alignment);
  const units = useMemo(() => heardUnits(shown.line, alignment), [shown.line, alignment]);
  const sung = useHeard(playback, (p) => (p.playing ? unitAt(units, p.time) : undefined));
  return <LineText {...shown} sung={sung} />;
}
