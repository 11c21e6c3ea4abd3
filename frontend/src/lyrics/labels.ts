import type { Label, Section } from "../api/shapes";

export const LABELS: Label[] = [
  "intro",
  "verse",
  "pre-chorus",
  "chorus",
  "bridge",
  "interlude",
  "ending",
];

/** Each section's number: as imported, or else counted. A label used once has none. */
export function sectionNumbers(sections: Section[]): (number | null)[] {
  return sections.map((section) => {
    const alike = sections.filter(({ label }) => label === section.label);
    return section.number ?? (alike.length > 1 ? alike.indexOf(section) + 1 : null);
  });
}
