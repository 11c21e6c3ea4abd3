import { lazy, Suspense, useState } from "react";
import { Button } from "../ui/Button";
import { Notice } from "../ui/States";
import { useMessages } from "./messages";
import { type Unread, useUnread } from "./unread";

const NewsDialog = lazy(() => import("./NewsDialog"));

/** Says that a report has a reply, or an appeal a decision, until the person has read it. */
export function News({ campaign, compact }: { campaign: string; compact?: boolean }) {
  const t = useMessages();
  const { unread, markRead } = useUnread(campaign);
  const [reading, read] = useState<Unread | null>(null);
  if (!unread) return null;
  const count = unread.replies.length + unread.decisions.length;
  const button = (
    <Button small variant="primary" onClick={() => read(unread)}>
      {compact ? t.short(count) : t.read}
    </Button>
  );
  const close = (shown: Unread) => {
    read(null);
    markRead(shown);
  };
  return (
    <>
      {count > 0 &&
        (compact ? (
          button
        ) : (
          <Notice>
            <strong>{t.waiting(count)}</strong>
            {button}
          </Notice>
        ))}
      <Suspense>
        {reading && <NewsDialog campaign={campaign} {...reading} onClose={() => close(reading)} />}
      </Suspense>
    </>
  );
}
