import type { Question, Shapes } from "../../api/shapes";

export const WRITERS = ["amateur", "professional"] as const;
export const USUAL_DEMAND: Shapes["Demand"] = { min_tags: 0, min_chars: 0, weight: 8 };

/** A question being edited. A new one's ID is still being typed, so it cannot be the key. */
export interface Entry {
  key: string;
  fresh: boolean;
  question: Question;
}

export const entriesOf = (questions: Question[]): Entry[] =>
  questions.map((question) => ({ key: question.id, fresh: false, question }));

let added = 0;

export function newEntry(): Entry {
  added += 1;
  const question: Question = {
    id: "",
    type: "tags_and_text",
    label: { zh: "", en: "" },
    hint: { zh: "", en: "" },
    amateur: USUAL_DEMAND,
    professional: USUAL_DEMAND,
    allows_none: false,
    needs_vocals: false,
  };
  return { key: `new ${added}`, fresh: true, question };
}

export const moved = (entries: Entry[], place: number, by: number) =>
  entries.toSpliced(place, 1).toSpliced(place + by, 0, ...entries.slice(place, place + 1));

/** The demands that mean something for a type of answer. */
export const demandsOf = (type: Question["type"]) => ({
  min_tags: type.includes("tags"),
  min_chars: type !== "tags",
  weight: true,
});

/** With another type, and no demand left that it cannot meet. */
export function retyped(question: Question, type: Question["type"]): Question {
  const kept = demandsOf(type);
  const fit = (demand: Question["amateur"]) =>
    demand && {
      ...demand,
      min_tags: kept.min_tags ? demand.min_tags : 0,
      min_chars: kept.min_chars ? demand.min_chars : 0,
    };
  return {
    ...question,
    type,
    amateur: fit(question.amateur),
    professional: fit(question.professional),
  };
}
