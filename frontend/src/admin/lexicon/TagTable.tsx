import { useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Field";
import { Badge, ErrorNotice } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { useAction, useCampaign } from "../campaign";
import { useAdminWords } from "../words";
import { useDimensions } from "./dimensions";
import { useMessages } from "./messages";
import { Merge, Rename, Separate, type Tag } from "./TagActions";

const TONES = { new: "warn", approved: "good", rejected: "bad" } as const;

export function TagTable({ tags }: { tags: Tag[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { number } = useFormats();
  const { campaign } = useCampaign();
  const dimensions = useDimensions();
  const [ticked, setTicked] = useState<number[]>([]);
  const chosen = tags.filter(({ id }) => ticked.includes(id));
  const review = useAction(
    (state: Shapes["TagReview"]["state"]) =>
      call(
        api.POST("/api/campaigns/{campaign}/lexicon/review/", {
          params: { path: { campaign } },
          body: { ids: chosen.map(({ id }) => id), state },
        }),
      ),
    () => setTicked([]),
  );
  const columns: Column<Tag>[] = [
    {
      header: t.tag,
      cell: ({ id, text }) => (
        <Choice
          label={<span className="written">{text}</span>}
          checked={ticked.includes(id)}
          onChange={({ target }) =>
            setTicked(target.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
          }
        />
      ),
    },
    {
      header: t.dimension,
      cell: (tag) => dimensions.find(({ id }) => id === tag.dimension)?.name,
    },
    { header: t.uses, numeric: true, cell: ({ uses }) => number(uses) },
    { header: t.state, cell: ({ state }) => <Badge tone={TONES[state]}>{t.states[state]}</Badge> },
    {
      header: t.related,
      cell: (tag) => (
        <div className="row related-tags">
          {tag.former.length > 0 && <span className="muted small">{t.formerly}</span>}
          {tag.former.map((name) => (
            <Separate key={name.id} name={name} of={tag} />
          ))}
          {tag.alike.length > 0 && <span className="muted small">{t.mergeInto}</span>}
          {tag.alike.map((text) => (
            <Merge key={text} tags={[tag]} into={text} />
          ))}
        </div>
      ),
    },
    { header: words.actions, numeric: true, cell: (tag) => <Rename tag={tag} /> },
  ];
  return (
    <>
      <div className="row tag-bar">
        <Choice
          label={t.selectAll}
          checked={chosen.length === tags.length}
          onChange={({ target }) => setTicked(target.checked ? tags.map(({ id }) => id) : [])}
        />
        {(["approved", "rejected"] as const).map((state) => (
          <Button
            key={state}
            small
            disabled={!chosen.length}
            busy={review.isPending}
            onClick={() => review.mutate(state)}
          >
            {t.review[state]}
          </Button>
        ))}
        <Merge tags={chosen} onDone={() => setTicked([])} />
        <span className="muted small">{chosen.length ? t.selected(chosen.length) : t.effects}</span>
        <ErrorNotice error={review.error} />
      </div>
      <Table label={words.pages.lexicon} columns={columns} rows={tags} rowKey={({ id }) => id} />
    </>
  );
}
