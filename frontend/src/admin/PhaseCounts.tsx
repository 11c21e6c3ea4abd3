import "./phases.css";
import { Link } from "wouter";
import { useFormats } from "../i18n/formats";
import { type Phase, useAdminWords } from "./words";

export const sumOf = (counts: Record<string, number>) =>
  Object.values(counts).reduce((a, b) => a + b, 0);

interface Props {
  songs: Record<string, number>;
  /** Where a phase's figure leads. */
  hrefOf?: (phase: Phase) => string;
}

export function PhaseCounts({ songs, hrefOf }: Props) {
  const { number } = useFormats();
  const names = useAdminWords().phases;
  const phases = (Object.keys(names) as Phase[]).map((phase) => ({
    phase,
    count: songs[phase] ?? 0,
  }));
  return (
    <>
      <div className="phase-bar" aria-hidden>
        {phases.map(
          ({ phase, count }) =>
            count > 0 && <span key={phase} data-phase={phase} style={{ flexGrow: count }} />,
        )}
      </div>
      <ul className="phase-counts">
        {phases.map(({ phase, count }) => {
          const figure = (
            <>
              <span className="muted">{names[phase]}</span>{" "}
              <strong className="figure">{number(count)}</strong>
            </>
          );
          return (
            <li key={phase} data-phase={phase}>
              {hrefOf ? <Link href={hrefOf(phase)}>{figure}</Link> : <div>{figure}</div>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
