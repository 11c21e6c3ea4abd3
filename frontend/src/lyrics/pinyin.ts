const TONE_MARKS = ["\u0304", "\u0301", "\u030c", "\u0300", ""];

/** `zhuo2` as zhuó, `lv4` as lǜ. */
export function toneMarked(reading: string): string {
  const letters = reading.slice(0, -1).replace("v", "ü");
  const mark = TONE_MARKS[Number(reading.at(-1)) - 1] ?? "";
  // The mark goes on a or e, on the o of ou, or else on the last vowel; 嗯 and 呣 have none.
  const carrier = /[aeê]|o(?=u)|[iouü](?![aeiouü])/.exec(letters) ?? /[mn]/.exec(letters);
  const after = (carrier?.index ?? 0) + 1;
  return (letters.slice(0, after) + mark + letters.slice(after)).normalize();
}
