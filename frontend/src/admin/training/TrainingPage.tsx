import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useWords } from "../../i18n/words";
import { PRACTICE_KINDS, REFRESH_MS } from "../../training/practice";
import { Button } from "../../ui/Button";
import { Loaded, Notice } from "../../ui/States";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useChosen, useFilter, useSetFilter } from "../filters";
import { PageHead } from "../Headings";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { SetSongs } from "./SetSongs";
import { AnswerPage, TraineePage } from "./TraineePage";
import { Trainees } from "./Trainees";

type Role = keyof typeof PRACTICE_KINDS;
const ROLES = Object.keys(PRACTICE_KINDS) as Role[];

export function TrainingPage() {
  const role = useChosen("role", PRACTICE_KINDS) ?? "professional";
  const person = Number(useFilter("person")[0]);
  const answer = Number(useFilter("answer")[0]);
  if (answer) return <AnswerPage key={answer} id={answer} />;
  return person ? <TraineePage role={role} id={person} /> : <SetPage role={role} />;
}

function SetPage({ role }: { role: Role }) {
  const t = useMessages();
  const { roles } = useWords();
  const { campaign, key } = useCampaign();
  const setFilter = useSetFilter();
  const params = { path: { campaign, role } };
  const query = useQuery({
    queryKey: key("training", role),
    queryFn: () => call(api.GET("/api/campaigns/{campaign}/training/{role}/", { params })),
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <PageHead title={useAdminWords().pages.training}>
        {ROLES.map((one) => (
          <Button key={one} aria-pressed={one === role} onClick={() => setFilter("role", one)}>
            {roles[one]}
          </Button>
        ))}
      </PageHead>
      <Loaded query={query}>
        {(set) => (
          <>
            <Notice tone={set.started ? "good" : "neutral"}>
              <span>{set.started ? t.on[role] : t.off}</span>
              <span className="push">
                <Switch set={set} />
              </span>
            </Notice>
            {set.too_easy && <Notice tone="warn">{t.tooEasy}</Notice>}
            <SetSongs key={role} set={set} />
            <Trainees set={set} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Switch({ set: { role, started, songs, members } }: { set: Shapes["PracticeSet"] }) {
  const t = useMessages();
  const params = { path: { campaign: useCampaign().campaign, role } };
  const body = { started: !started };
  return (
    <Action
      variant={started ? undefined : "primary"}
      label={started ? t.stop : t.start}
      title={started ? t.stopTitle : t.startTitle}
      disabled={!started && !songs.length}
      run={() => call(api.PUT("/api/campaigns/{campaign}/training/{role}/", { params, body }))}
    >
      <p>{started ? t.stopMeans(members.filter(({ gated }) => gated).length) : t.startMeans}</p>
    </Action>
  );
}
