import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { Button } from "../../ui/Button";
import { useCampaign } from "../campaign";
import { useFilter } from "../filters";
import { songName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

/** A filter's value, with its words. */
export type Option = [string, string];

const MOST = 5;

/** The people, actions and songs that the typed text may mean. Choosing one makes it a filter. */
export function Suggestions({ people, actions }: { people: Option[]; actions: Option[] }) {
  const t = useMessages();
  const words = useAdminWords();
  const { campaign, key } = useCampaign();
  const q = useFilter("q")[0].trim();
  const songs = useQuery({
    enabled: !!q,
    queryKey: key("audit-songs", q),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/songs/", {
          params: { path: { campaign }, query: { q, limit: MOST } },
        }),
      ),
  });
  const meant = (options: Option[]) =>
    options.filter(([, text]) => text.toLowerCase().includes(q.toLowerCase())).slice(0, MOST);
  const found = (songs.data?.items ?? []).map((song): Option => [`${song.number}`, songName(song)]);
  if (!q || !(meant(people).length + meant(actions).length + found.length)) return null;
  return (
    <div className="row">
      <span className="muted">{t.showAllOf}</span>
      <Choices name="person" label={words.person} options={meant(people)} />
      <Choices name="action" label={t.action} options={meant(actions)} />
      <Choices name="song" label={words.song} options={found} />
    </div>
  );
}

function Choices({ name, label, options }: { name: string; label: string; options: Option[] }) {
  const [, setText] = useFilter("q");
  const [, set] = useFilter(name);
  const choose = (value: string) => {
    setText("");
    set(value);
  };
  return options.map(([value, text]) => (
    <Button small key={value} onClick={() => choose(value)}>
      <span className="muted">{label}</span> {text}
    </Button>
  ));
}

/** The song that the log is narrowed to, as a button that lets go of it. */
export function SongFilter() {
  const t = useMessages();
  const { campaign, key } = useCampaign();
  const [value, set] = useFilter("song");
  const number = Number(value);
  const song = useQuery({
    enabled: !!number,
    queryKey: key("audit-song", number),
    queryFn: () =>
      call(
        api.GET("/api/campaigns/{campaign}/songs/{number}/", {
          params: { path: { campaign, number } },
        }),
      ),
  }).data;
  if (!number) return null;
  return (
    <Button aria-pressed onClick={() => set("")}>
      {t.onlySong(song ? songName(song) : value)} <span aria-hidden>✕</span>
    </Button>
  );
}
