import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { api, call } from "../api/client";
import type { Section } from "../api/shapes";
import { linesOf } from "../lyrics/timing";
import type { TaskProps } from "../work/work";
import type { DraftLine } from "./rows";
import { completed, type Readings } from "./wording";

/** Other readings are not needed to start, so they leave the network to the audio at first. */
const FIRST_WAIT_MS = 250;
const RETRY_MS = 5_000;

async function lookUp(wanted: string[]): Promise<Readings> {
  const texts = [...new Set(wanted)];
  if (!texts.length) return new Map();
  const { items } = await call(api.POST("/api/pinyin/", { body: { texts } }));
  return new Map(items.map((item, n) => [texts[n] as string, item]));
}

/** Keeps a draft's readings and rhymes up to date. An edit never waits for the server. */
export function useReadings({ task, version }: TaskProps, draft: Section[]) {
  const [known, setKnown] = useState<Readings>(
    () => new Map(linesOf(task.suggestion?.sections ?? []).map((line) => [line.text, line])),
  );
  const [opened] = useState(draft);
  const table = version.rhyme_table;
  const lines: DraftLine[] = linesOf(draft);

  const learn = useEffectEvent(async () => {
    const texts = lines.map(({ text }) => text).filter((text) => !known.get(text)?.alternatives);
    const found = await lookUp(texts);
    if (found.size) setKnown((earlier) => new Map([...earlier, ...found]));
  });
  useEffect(() => {
    let wanted = true;
    const attempt = () => {
      if (wanted) learn().catch(() => setTimeout(attempt, RETRY_MS));
    };
    setTimeout(attempt, draft === opened ? FIRST_WAIT_MS : 0);
    return () => {
      wanted = false;
    };
  }, [draft, opened]);

  return {
    known,
    sections: useMemo(() => completed(draft, known, table), [draft, known, table]),
    /** The sections to submit, once every edited line has been read. */
    async finished() {
      const unread = lines.filter(({ own, text }) => own && !known.has(text));
      const found = await lookUp(unread.map(({ text }) => text));
      return completed(draft, new Map([...known, ...found]), table);
    },
  };
}
