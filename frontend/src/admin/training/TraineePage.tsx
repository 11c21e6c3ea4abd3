import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { useWords } from "../../i18n/words";
import { Exercises, Mark, StateBadge, Tally } from "../../training/Attempt";
import { useMessages as useTrainingWords } from "../../training/messages";
import { reviewQuery } from "../../training/queries";
import { Review } from "../../training/Review";
import { Empty, Loaded } from "../../ui/States";
import { useCampaign } from "../campaign";
import { PageHead, Part } from "../Headings";
import { personName, songName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";
import { TraineeActions } from "./Trainees";

export function TraineePage({ role, id }: { role: string; id: number }) {
  const { campaign, key } = useCampaign();
  const params = { path: { campaign, role, id } };
  const query = useQuery({
    queryKey: key("training", role, id),
    queryFn: () =>
      call(api.GET("/api/campaigns/{campaign}/training/{role}/people/{id}/", { params })),
  });
  return <Loaded query={query}>{(practice) => <Attempts practice={practice} />}</Loaded>;
}

function Attempts({ practice }: { practice: Shapes["Practice"] }) {
  const t = useMessages();
  const training = useTrainingWords();
  const { to } = useCampaign();
  const { role, person, exercises, needed, to_judge } = practice;
  const numbers = [...new Set(exercises.map(({ attempt }) => attempt))].reverse();
  return (
    <>
      <PageHead
        title={personName(person)}
        parent={{ title: useAdminWords().pages.training, href: to("/training", { role }) }}
      >
        <TraineeActions trainee={practice} />
      </PageHead>
      <div className="card row">
        <strong>{useWords().roles[role]}</strong>
        <StateBadge trainee={practice} />
        {to_judge > 0 && <span className="muted">{t.needs(needed, to_judge)}</span>}
        <Tally trainee={practice} />
      </div>
      {!exercises.length && <Empty>{t.noAnswers}</Empty>}
      {numbers.map((number) => (
        <Part key={number} title={training.attemptNumber(number)}>
          <Exercises
            exercises={exercises.filter(({ attempt }) => attempt === number)}
            hrefOf={(answer) => to("/training", { answer: `${answer}` })}
          />
        </Part>
      ))}
    </>
  );
}

export function AnswerPage({ id }: { id: number }) {
  const t = useMessages();
  const { campaign, to } = useCampaign();
  return (
    <Loaded query={useQuery(reviewQuery(campaign, id))}>
      {(review) => {
        const { role, person } = review.trainee;
        const href = to("/training", { role, person: `${person.id}` });
        return (
          <>
            <PageHead title={songName(review.song)} parent={{ title: personName(person), href }}>
              <Mark exercise={review} />
            </PageHead>
            <div className="card review">
              <Review review={review} whose={t.theirAnswer} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
