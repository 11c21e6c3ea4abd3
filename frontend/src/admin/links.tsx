import { Link } from "wouter";
import type { Shapes, SongRef } from "../api/shapes";
import { PassRate } from "../earnings/Standing";
import { useFormats } from "../i18n/formats";
import { useCampaign } from "./campaign";
import type { Filters } from "./submissions/SubmissionList";

type Person = Shapes["PersonRef"];

export const songName = (song: SongRef) => song.title || song.id;

/** Two people can share a name, but not a username. */
export const personName = ({ name, username }: Person) =>
  name ? `${name} (${username})` : username;

export function SongLink({ song }: { song: SongRef }) {
  return (
    <Link className="written" href={useCampaign().to(`/songs/${song.number}`)}>
      {songName(song)}
    </Link>
  );
}

/** Leads to the person's submissions. */
export function PersonLink({ person }: { person: Person }) {
  return (
    <Link className="written" href={useCampaign().to("/submissions", { person: `${person.id}` })}>
      {personName(person)}
    </Link>
  );
}

/** A figure that leads to what it counts, unless that is nothing. */
export function CountLink({ count, href }: { count: number; href: string }) {
  const { number } = useFormats();
  return count ? <Link href={href}>{number(count)}</Link> : <span className="muted">0</span>;
}

/** The address of the submissions that a figure counts. */
export function useWorkHref() {
  const { to } = useCampaign();
  return (filters: Filters) => {
    const set = Object.entries(filters).filter(([, value]) => (value ?? null) !== null);
    return to("/submissions", Object.fromEntries(set.map(([name, value]) => [name, `${value}`])));
  };
}

/** The pass rate of the work that `of` finds. It leads to what was judged. */
export function PassRateLink({
  of,
  judged,
  passed,
}: {
  of: Filters;
  judged: number;
  passed: number;
}) {
  const href = useWorkHref()({ ...of, judged: true });
  const rate = <PassRate judged={judged} passed={passed} />;
  return judged ? <Link href={href}>{rate}</Link> : rate;
}
