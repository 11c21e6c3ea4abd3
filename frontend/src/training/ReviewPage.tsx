import { useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { songName } from "../admin/links";
import type { Shapes } from "../api/shapes";
import { useWords } from "../i18n/words";
import { CommandButton } from "../keys/CommandButton";
import { useCommands } from "../keys/commands";
import { campaignPath } from "../shell/paths";
import { Button } from "../ui/Button";
import { Badge, ErrorNotice, Loaded } from "../ui/States";
import { useTitle } from "../ui/title";
import { useStart } from "../work/start";
import { Mark, Outlook, Tally } from "./Attempt";
import { useMessages } from "./messages";
import { PRACTICE_KINDS } from "./practice";
import { reviewQuery } from "./queries";
import { Review } from "./Review";

/** What follows a practice song. */
export default function ReviewPage({ campaign, id }: { campaign: string; id: number }) {
  return (
    <Loaded query={useQuery(reviewQuery(campaign, id))}>
      {(review) => <OwnReview campaign={campaign} review={review} />}
    </Loaded>
  );
}

function OwnReview({ campaign, review }: { campaign: string; review: Shapes["Review"] }) {
  const t = useMessages();
  const { trainee } = review;
  const kind = PRACTICE_KINDS[trainee.role];
  const kindName = useWords().kinds[kind];
  const title = songName(review.song);
  const [, navigate] = useLocation();
  const home = () => navigate(campaignPath(campaign));
  const start = useStart(campaign, home);
  const more = trainee.state === "practising";
  useTitle(`${title} · ${kindName}`);
  const { next } = useCommands(kindName, {
    next: {
      label: more ? t.nextSong : t.back,
      keys: ["N"],
      disabled: start.isPending,
      run: () => (more ? start.mutate(kind) : home()),
    },
  });
  return (
    <div className="task review">
      <header className="task-head">
        <div className="task-name">
          <Badge tone="accent">{kindName}</Badge>
          <h1 title={title}>{title}</h1>
          <Mark exercise={review} />
        </div>
        <Tally trainee={trainee} />
        <div className="row task-ends">
          {more && <Button onClick={home}>{t.back}</Button>}
          <CommandButton variant="primary" command={next} />
        </div>
      </header>
      <div className="task-notices stack">
        <ErrorNotice error={start.error} />
        {!more && <Outlook trainee={trainee} />}
      </div>
      <Review review={review} whose={t.yourAnswer} />
    </div>
  );
}
