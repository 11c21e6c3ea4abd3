import "./guidelines.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, call } from "../../api/client";
import { faultAt } from "../../api/problem";
import type { Shapes } from "../../api/shapes";
import { Prose } from "../../guidelines/Prose";
import { useFormats } from "../../i18n/formats";
import { Button } from "../../ui/Button";
import { TextArea } from "../../ui/Field";
import { Badge, Empty, ErrorNotice, Loaded, Notice } from "../../ui/States";
import { refresh, useAction, useCampaign } from "../campaign";
import { PageHead, Part } from "../Headings";
import { personName } from "../links";
import { guardTab, useKept } from "../unfinished";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

const SOURCE = "/api/campaigns/{campaign}/guidelines/source/";
const TYPING_PAUSE_MS = 400;

type Edit = Shapes["GuidelinesChange"];

export function GuidelinesPage() {
  const { campaign, key } = useCampaign();
  const query = useQuery({
    queryKey: key("guidelines", "source"),
    queryFn: () => call(api.GET(SOURCE, { params: { path: { campaign } } })),
  });
  return <Loaded query={query}>{(saved) => <Editor saved={saved} />}</Loaded>;
}

function Editor({ saved }: { saved: Shapes["GuidelinesSource"] }) {
  const t = useMessages();
  const { dateTime, number } = useFormats();
  const { campaign } = useCampaign();
  const [edit, setEdit] = useKept<Edit | null>("guidelines", () => null);
  const save = useAction((body: Edit) =>
    call(api.PUT(SOURCE, { params: { path: { campaign } }, body })).then(
      // Whatever was typed while it was being saved follows on from the new version.
      ({ version }) => setEdit((now) => now && { ...now, base: version }),
      async (error) => {
        await refresh(campaign);
        throw error;
      },
    ),
  );
  const dirty = !!edit && edit.text !== saved.text;
  const overtaken = dirty && edit.base < saved.version;
  const text = edit?.text ?? saved.text;
  useEffect(() => (dirty ? guardTab() : setEdit(null)), [dirty, setEdit]);
  const settle = (next: Edit | null) => {
    setEdit(next);
    save.reset();
  };
  const fault = faultAt(save.error, "text");
  const author = saved.author ? personName(saved.author) : "";
  return (
    <>
      <PageHead title={useAdminWords().pages.guidelines}>
        {dirty && <Badge tone="warn">{t.unsaved}</Badge>}
        <Button disabled={!dirty} onClick={() => settle(null)}>
          {t.discard}
        </Button>
        <Button
          variant="primary"
          disabled={!dirty || overtaken}
          busy={save.isPending}
          onClick={() => edit && save.mutate(edit)}
        >
          {t.save}
        </Button>
      </PageHead>
      <p className="muted">
        {t.intro} {saved.changed_at && t.version(saved.version, dateTime(saved.changed_at), author)}
      </p>
      {overtaken ? (
        <div className="card stack">
          <Notice tone="bad">{t.changed}</Notice>
          <TextArea label={t.theirs} value={saved.text} rows={6} readOnly />
          <div className="row">
            <Button onClick={() => settle({ text, base: saved.version })}>{t.keepMine}</Button>
            <Button onClick={() => settle(null)}>{t.takeTheirs}</Button>
          </div>
        </div>
      ) : (
        <ErrorNotice error={fault ? null : save.error} />
      )}
      <div className="halves">
        <TextArea
          className="guidelines-text"
          label={t.text}
          hint={`${t.syntax} ${t.length(number([...text].length), number(saved.max_chars))}`}
          error={fault}
          value={text}
          onChange={({ target }) =>
            setEdit({ text: target.value, base: edit?.base ?? saved.version })
          }
        />
        <Preview text={text} />
      </div>
    </>
  );
}

function Preview({ text }: { text: string }) {
  const t = useMessages();
  const { campaign } = useCampaign();
  const words = useAdminWords();
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data, error } = useQuery({
    queryKey: ["guidelines-preview", campaign, settled],
    queryFn: () =>
      call(
        api.POST("/api/campaigns/{campaign}/guidelines/preview/", {
          params: { path: { campaign } },
          body: { text: settled },
        }),
      ),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const fault = faultAt(error, "text");
  return (
    <Part card title={t.preview}>
      {fault ? <Notice tone="bad">{fault}</Notice> : <ErrorNotice error={error} />}
      {data &&
        (data.html ? (
          <Prose html={data.html} label={words.pages.guidelines} />
        ) : (
          <Empty>{t.empty}</Empty>
        ))}
    </Part>
  );
}
