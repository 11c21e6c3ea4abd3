import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api, call } from "../api/client";
import type { Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { Dialog } from "../ui/Dialog";
import { Empty, Loaded } from "../ui/States";
import { useMessages } from "./messages";
import { Prose } from "./Prose";

/** How far the guidelines were scrolled when last closed, by campaign. */
const places = new Map<string, number>();

export function GuidelinesDialog({ campaign, onClose }: { campaign: string; onClose: () => void }) {
  const t = useMessages();
  const query = useQuery({
    queryKey: ["campaign", campaign, "guidelines"],
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/guidelines/", { params: { path: { campaign } } })),
  });
  return (
    <Dialog wide title={t.guidelines} onClose={onClose}>
      <Loaded query={query}>
        {(found) =>
          found.html ? <Reading campaign={campaign} {...found} /> : <Empty>{t.none}</Empty>
        }
      </Loaded>
    </Dialog>
  );
}

function Reading({ campaign, html, changed_at }: Shapes["Guidelines"] & { campaign: string }) {
  const t = useMessages();
  const { dateTime } = useFormats();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    ref.current?.focus();
    ref.current?.scrollTo({ top: places.get(campaign) });
  }, [campaign]);
  return (
    <>
      <Prose
        ref={ref}
        html={html}
        label={t.guidelines}
        onScroll={(event) => places.set(campaign, event.currentTarget.scrollTop)}
      />
      {changed_at && <p className="muted small">{t.changed(dateTime(changed_at))}</p>}
    </>
  );
}
