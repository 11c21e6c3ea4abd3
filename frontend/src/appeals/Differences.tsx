import { useQuery } from "@tanstack/react-query";
import { useVerdictWords } from "../answers/AnswerView";
import { policyQuery } from "../api/policies";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { type Segment, SIDES } from "../ruling/differences";
import { useMessages as useRulingMessages } from "../ruling/messages";
import { SideRow } from "../ruling/SideRow";
import { Pane } from "../ui/Pane";
import { Loaded, Notice } from "../ui/States";
import { useMessages } from "./messages";

interface Props {
  differences: Shapes["Differences"];
  policyId: number;
}

/** Where a person's structure, on the left, is not as the final one. */
export function Differences({ differences, policyId }: Props) {
  const t = useMessages();
  const ruling = useRulingMessages();
  const { list } = useFormats();
  const verdict = useVerdictWords();
  const policy = useQuery(policyQuery(policyId));
  const verdicts = { left: verdict(differences.own), right: verdict(differences.final) };
  const heads = (
    <div className="sides">
      <span>{t.yours}</span>
      <span>{t.final}</span>
    </div>
  );
  if (verdicts.left || verdicts.right) {
    return (
      <div className="stack own-differences">
        {heads}
        <div className="sides">
          {SIDES.map((side) => (
            <Notice key={side} tone="neutral">
              {verdicts[side] ?? ruling.annotated}
            </Notice>
          ))}
        </div>
      </div>
    );
  }
  const groups: Segment[][] = [];
  for (const segment of differences.segments) {
    if (!segment.difference) continue;
    if (segment.difference > groups.length) groups.push([]);
    groups.at(-1)?.push(segment);
  }
  return (
    <Loaded query={policy}>
      {({ rhyme_table }) => (
        <div>
          <h3>{t.differences(groups.length)}</h3>
          <Pane label={t.differences(groups.length)} className="own-differences">
            {groups.length > 0 && heads}
            {groups.map((segments, n) => (
              <div key={n} className="difference">
                <div className="difference-head">
                  {list(
                    [...new Set(segments.flatMap((one) => one.aspects))].map(
                      (aspect) => ruling.aspects[aspect],
                    ),
                  )}
                </div>
                {segments.map((segment, k) => (
                  <div key={k} className="sides">
                    {SIDES.map((side) => (
                      <div key={side} data-side={side}>
                        {segment[side].map((row, place) => (
                          <SideRow
                            key={place}
                            row={row}
                            aspects={segment.aspects}
                            named={!k && !place}
                            rhymes={rhyme_table}
                          />
                        ))}
                        {!segment[side].length && (
                          <p className="side-row muted">{ruling.nothing}</p>
                        )}
                      </div>
                    ))}
                  </div>
                ))}
              </div>
            ))}
          </Pane>
        </div>
      )}
    </Loaded>
  );
}
