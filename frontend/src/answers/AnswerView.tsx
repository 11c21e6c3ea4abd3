import { useQuery } from "@tanstack/react-query";
import { policyQuery } from "../api/policies";
import type { DescriptionAnswer, Ruling, Score, SubmissionDetail } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { StructureView } from "../lyrics/StructureView";
import { Notice } from "../ui/States";
import { DescriptionView } from "./DescriptionView";
import { useMessages } from "./messages";

/** Any submission, to read. */
export function AnswerView({ submission }: { submission: SubmissionDetail }) {
  const { kind, data, questions, rubric } = submission;
  if (!questions) return <RulingView ruling={data} policyId={submission.policy_id} />;
  const shown =
    kind === "description" || kind === "description_practice"
      ? { description: data as DescriptionAnswer, score: submission.score }
      : { score: data as Score };
  return <DescriptionView questions={questions} rubric={rubric} {...shown} />;
}

/** A structure answer or a ruling. */
export function RulingView({ ruling, policyId }: { ruling: Partial<Ruling>; policyId: number }) {
  const rhymes = useQuery(policyQuery(policyId)).data?.rhyme_table;
  const verdict = useVerdictWords()(ruling);
  if (verdict) return <Notice tone="warn">{verdict}</Notice>;
  return <StructureView sections={ruling.sections ?? []} rhymes={rhymes} />;
}

/** Words for an answer that skips the song or calls it too hard; null for one that has sections. */
export function useVerdictWords() {
  const t = useMessages();
  const { skipReasons } = useWords();
  const { list } = useFormats();
  return ({ skip, too_hard }: Partial<Ruling>) => {
    if (too_hard) return t.tooHard;
    return skip?.length ? t.skipped(list(skip.map((reason) => skipReasons[reason]))) : null;
  };
}
