import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useFormats } from "../../i18n/formats";
import { useWords, wordFor } from "../../i18n/words";
import { Choice } from "../../ui/Field";
import { PagedList } from "../../ui/PagedList";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useFilter } from "../filters";
import { Part } from "../Headings";
import { PersonLink, personName, SongLink } from "../links";
import { FlagView } from "./FlagView";
import { type Signal, useMessages } from "./messages";

type Flag = Shapes["FlagRow"];

export function FlagList({ person, signal }: { person?: number; signal?: Signal }) {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const [dismissed, setDismissed] = useFilter("dismissed");
  const filters = { person, signal, dismissed: !!dismissed };
  return (
    <Part title={t.latest}>
      <div className="row">
        {signal && <span className="muted">{t.meanings[signal]}</span>}
        <span className="push" />
        <Choice
          label={t.showDismissed}
          checked={!!dismissed}
          onChange={(event) => setDismissed(event.target.checked ? "yes" : "")}
        />
      </div>
      <PagedList
        queryKey={key("flags", filters)}
        load={(before) =>
          call(
            api.GET("/api/campaigns/{campaign}/flags/", {
              params: { path: { campaign }, query: { before, ...filters } },
            }),
          )
        }
        empty={t.noFlags}
      >
        {(flags) => (
          <>
            {person && !dismissed && flags[0] && <DismissAll newest={flags[0]} signal={signal} />}
            {flags.map((flag) => (
              <FlagView key={flag.id} flag={flag} about={<About flag={flag} />} />
            ))}
          </>
        )}
      </PagedList>
    </Part>
  );
}

function About({ flag }: { flag: Flag }) {
  const { kinds } = useWords();
  const { dateTime } = useFormats();
  const { to } = useCampaign();
  return (
    <>
      <Link href={to(`/submissions/${flag.answer}`)}>{wordFor(kinds, flag.kind)}</Link> ·
      <PersonLink person={flag.person} /> · <SongLink song={flag.song} />
      <span className="muted small">{dateTime(flag.created_at)}</span>
    </>
  );
}

function DismissAll({ newest, signal }: { newest: Flag; signal?: Signal }) {
  const t = useMessages();
  const params = { path: { campaign: useCampaign().campaign } };
  const body = { person: newest.person.id, signal, through: newest.id };
  return (
    <div>
      <Action
        label={t.dismissAll}
        title={t.dismissAllTitle(personName(newest.person))}
        run={() => call(api.POST("/api/campaigns/{campaign}/flags/dismiss/", { params, body }))}
      >
        <p>{t.dismissAllWarning}</p>
      </Action>
    </div>
  );
}
