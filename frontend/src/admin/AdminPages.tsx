import "./admin.css";
import type { ComponentType } from "react";
import { Link, useRoute } from "wouter";
import { Empty } from "../ui/States";
import { PipelinesPage } from "./analysis/PipelinesPage";
import { AppealsPage } from "./appeals/AppealsPage";
import { AuditPage } from "./audit/AuditPage";
import { CampaignName, useCampaign } from "./campaign";
import { ClustersPage } from "./clusters/ClustersPage";
import { FeedbackPage } from "./feedback/FeedbackPage";
import { FlagsPage } from "./flags/FlagsPage";
import { GoldPage } from "./gold/GoldPage";
import { GuidelinesPage } from "./guidelines/GuidelinesPage";
import { LexiconPage } from "./lexicon/LexiconPage";
import { OverviewPage } from "./overview/OverviewPage";
import { PayPage } from "./pay/PayPage";
import { PeriodPage } from "./pay/PeriodPage";
import { PeoplePage } from "./people/PeoplePage";
import { PolicyPage } from "./policy/PolicyPage";
import { QuestionnairePage } from "./policy/QuestionnairePage";
import { ProgressPage } from "./progress/ProgressPage";
import { QualityPage } from "./quality/QualityPage";
import { SongPage } from "./songs/SongPage";
import { SongsPage } from "./songs/SongsPage";
import { TasksPage } from "./songs/TasksPage";
import { SubmissionPage } from "./submissions/SubmissionPage";
import { SubmissionsPage } from "./submissions/SubmissionsPage";
import { CalibrationPage } from "./training/CalibrationPage";
import { TrainingPage } from "./training/TrainingPage";
import { ImportPage } from "./transfers/ImportPage";
import { useAdminWords } from "./words";

type Name = keyof ReturnType<typeof useAdminWords>["pages"];

/** In the order of the menu. `Item` is the page at `/<name>/<id>`. */
const PAGES: Record<Name, { Page: ComponentType; Item?: ComponentType<{ id: number }> }> = {
  overview: { Page: OverviewPage },
  progress: { Page: ProgressPage },
  quality: { Page: QualityPage },
  songs: { Page: SongsPage, Item: SongPage },
  clusters: { Page: ClustersPage },
  tasks: { Page: TasksPage },
  submissions: { Page: SubmissionsPage, Item: SubmissionPage },
  flags: { Page: FlagsPage },
  appeals: { Page: AppealsPage },
  feedback: { Page: FeedbackPage },
  people: { Page: PeoplePage },
  training: { Page: TrainingPage },
  calibration: { Page: CalibrationPage },
  gold: { Page: GoldPage },
  pay: { Page: PayPage, Item: PeriodPage },
  audit: { Page: AuditPage },
  import: { Page: ImportPage },
  pipelines: { Page: PipelinesPage },
  policy: { Page: PolicyPage },
  questionnaire: { Page: QuestionnairePage },
  lexicon: { Page: LexiconPage },
  guidelines: { Page: GuidelinesPage },
};
const NAMES = Object.keys(PAGES) as Name[];
/** A rule in the menu sets each of these off from the page above it. */
const OPENS_GROUP: Name[] = ["songs", "flags", "people", "pay", "import"];

export default function AdminPages({ campaign }: { campaign: string }) {
  const [, params] = useRoute<{ name?: string; id?: string }>("/c/:campaign/admin/:name?/:id?");
  const name = NAMES.find((one) => params && one === (params.name ?? "overview"));
  return (
    <CampaignName value={campaign}>
      <div className="admin">
        <Menu current={name} />
        <div className="page">
          <Screen name={name} id={params?.id} />
        </div>
      </div>
    </CampaignName>
  );
}

function Menu({ current }: { current?: Name }) {
  const words = useAdminWords();
  const { to } = useCampaign();
  return (
    <nav aria-label={words.navigation}>
      {NAMES.map((name) => (
        <Link
          key={name}
          className={OPENS_GROUP.includes(name) ? "opens-group" : undefined}
          href={to(name === "overview" ? "" : `/${name}`)}
          aria-current={name === current ? "page" : undefined}
        >
          {words.pages[name]}
        </Link>
      ))}
    </nav>
  );
}

function Screen({ name, id = "" }: { name?: Name; id?: string }) {
  const words = useAdminWords();
  const pages = name && PAGES[name];
  if (pages && !id) return <pages.Page />;
  if (pages?.Item && /^\d+$/.test(id)) return <pages.Item key={id} id={Number(id)} />;
  return <Empty>{words.noSuchPage}</Empty>;
}
