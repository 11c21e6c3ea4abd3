import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { TextField } from "../../ui/Field";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useMessages } from "./messages";

export type Tag = Shapes["TagRow"];

export function Rename({ tag }: { tag: Tag }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  return (
    <Action
      small
      variant="quiet"
      label={t.rename}
      title={t.renaming(tag.text)}
      run={(form) =>
        call(
          api.POST("/api/campaigns/{campaign}/lexicon/tags/{id}/rename/", {
            params: { path: { campaign, id: tag.id } },
            body: { text: String(form.get("text")) },
          }),
        )
      }
    >
      {(fault) => (
        <TextField
          name="text"
          label={t.newName}
          hint={t.oldNamesStay}
          error={fault("text")}
          defaultValue={tag.text}
          maxLength={100}
          autoComplete="off"
          required
        />
      )}
    </Action>
  );
}

/** With `into`, the button offers that tag. */
export function Merge(props: { tags: Tag[]; into?: string; onDone?: () => void }) {
  const { tags, into } = props;
  const t = useMessages();
  const { list } = useFormats();
  const { campaign } = useCampaign();
  const [first] = tags;
  const proposed = into ?? (tags.length > 1 ? first?.text : first?.alike[0]);
  return (
    <Action
      small
      disabled={!first}
      label={into ?? t.merge}
      title={t.merging}
      confirm={t.merge}
      onDone={props.onDone}
      run={(form) =>
        call(
          api.POST("/api/campaigns/{campaign}/lexicon/merge/", {
            params: { path: { campaign } },
            body: { ids: tags.map(({ id }) => id), into: String(form.get("into")) },
          }),
        )
      }
    >
      {(fault) => (
        <>
          <p className="written">{list(tags.map(({ text }) => text))}</p>
          {first && <Target dimension={first.dimension} text={proposed} error={fault("into")} />}
        </>
      )}
    </Action>
  );
}

function Target(props: { dimension: string; text?: string; error?: string }) {
  const t = useMessages();
  const id = useId();
  const { campaign, key } = useCampaign();
  const [text, setText] = useState(props.text ?? "");
  const query = { q: text, dimension: props.dimension, state: "approved", limit: 20 } as const;
  const { data } = useQuery({
    queryKey: key("lexicon-targets", query),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/lexicon/tags/", {
          params: { path: { campaign }, query },
        }),
      ),
  });
  return (
    <>
      <TextField
        name="into"
        label={t.kept}
        hint={t.oldNamesStay}
        error={props.error}
        value={text}
        onChange={(event) => setText(event.target.value)}
        list={id}
        maxLength={100}
        autoComplete="off"
        required
      />
      <datalist id={id}>
        {data?.items.map((tag) => (
          <option key={tag.id} value={tag.text} />
        ))}
      </datalist>
    </>
  );
}

export function Separate({ name, of }: { name: Shapes["TagName"]; of: Tag }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  return (
    <Action
      small
      variant="quiet"
      label={name.text}
      title={t.separating(name.text, of.text)}
      confirm={t.separate}
      run={() =>
        call(
          api.POST("/api/campaigns/{campaign}/lexicon/tags/{id}/separate/", {
            params: { path: { campaign, id: name.id } },
          }),
        )
      }
    >
      <p>{t.separateNote(name.uses)}</p>
    </Action>
  );
}
