/** The tag and length rules, repeated here only to count along; the server decides. */

import type { FieldAnswer, Question, Shapes } from "../api/shapes";

export type Limits = Shapes["DescriptionRules"];

export const BLANK: FieldAnswer = { tags: [], text: "", choice: null, none: false };

export function demandOn(question: Question, role: string) {
  const demand = role === "amateur" ? question.amateur : question.professional;
  return {
    tags: question.type.includes("tags") ? (demand?.min_tags ?? 0) : null,
    chars: question.type === "tags" ? null : (demand?.min_chars ?? 0),
  };
}

export const lengthOf = (text: string) => [...text.trim()].length;

/** What counts towards the least length: code points, less the spaces. */
export const charsIn = (text: string) => lengthOf(text.replace(/\s/g, ""));

export function isComplete(field: FieldAnswer, question: Question, role: string, limits: Limits) {
  const { tags, chars } = demandOn(question, role);
  return (
    field.none ||
    ((question.type !== "yes_no" || field.choice !== null) &&
      field.tags.length >= (tags ?? 0) &&
      charsIn(field.text) >= (chars ?? 0) &&
      lengthOf(field.text) <= limits.max_chars)
  );
}

export const mayBePinyin = (typed: string) => /^[a-zü' ]*$/i.test(typed.normalize("NFKC"));

/** What to offer for `typed`. Letters are most likely a search, so the lexicon comes before them. */
export function tagChoices(typed: string, found: string[], chosen: string[]): string[] {
  const ordered = mayBePinyin(typed) ? [...found, typed] : [typed, ...found];
  return [...new Set(ordered)].filter((tag) => tag && !chosen.includes(tag));
}

/** People write a list as they would on paper, so commas divide it into tags. */
export function withTags(tags: string[], written: string, most: number): string[] {
  const added = written.split(/[,，、;；]/).flatMap((tag) => tag.trim() || []);
  return [...new Set([...tags, ...added])].slice(0, most);
}
