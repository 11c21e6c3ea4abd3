import type { Line } from "../api/shapes";
import { rhymeHue } from "../lyrics/LineText";
import { useMessages } from "./messages";

interface Props {
  line: Line;
  group: number | undefined;
  groups: string[][];
}

/** Names a rhyme by its first final, so that colour is not the only sign of it. */
export function RhymeName({ line, group, groups }: Props) {
  const t = useMessages();
  const final = group === undefined ? undefined : groups[group]?.[0];
  return (
    <span className="rhyme-name" style={rhymeHue(group)}>
      {line.rhyme_fixed && <span>{line.rhyme ? t.fixedRhyme : t.fixedNoRhyme}</span>}
      {line.rhyme && final && <span className="final">{final}</span>}
    </span>
  );
}
