import { useQuery } from "@tanstack/react-query";
import { api, call } from "../../api/client";
import { useMessages as useTrainingWords } from "../../training/messages";
import { REFRESH_MS } from "../../training/practice";
import { loadRounds, roundQuery } from "../../training/queries";
import { finishers, Offset, type Round, Rounds } from "../../training/Rounds";
import { RoundView } from "../../training/RoundView";
import { PagedList } from "../../ui/PagedList";
import { Loaded } from "../../ui/States";
import { Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { useFilter } from "../filters";
import { PageHead, Part } from "../Headings";
import { PersonLink } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

const OFFSET_ROUNDS = 8;

export function CalibrationPage() {
  const number = Number(useFilter("round")[0]);
  return number ? <OneRound number={number} /> : <History />;
}

function History() {
  const t = useMessages();
  const words = useTrainingWords();
  const { campaign, key, to } = useCampaign();
  const latest = useQuery({
    queryKey: key("calibration", "latest"),
    queryFn: () => loadRounds(campaign, undefined, 1),
    refetchInterval: REFRESH_MS,
  }).data?.items[0];
  const params = { path: { campaign } };
  return (
    <>
      <PageHead title={useAdminWords().pages.calibration}>
        {latest && !latest.closed_at ? (
          <CloseRound round={latest} />
        ) : (
          <Action
            variant="primary"
            label={latest ? t.nextRound : t.startRound}
            title={t.startRoundTitle}
            run={() => call(api.POST("/api/campaigns/{campaign}/calibration/", { params }))}
          >
            <p>{t.startRoundMeans}</p>
          </Action>
        )}
      </PageHead>
      <p className="muted">{t.aboutRounds}</p>
      <PagedList
        queryKey={key("calibration", "rounds")}
        load={(before) => loadRounds(campaign, before)}
        refetchInterval={REFRESH_MS}
        empty={t.noRounds}
      >
        {(rounds) => (
          <>
            <Part title={words.rounds}>
              <Rounds
                rounds={rounds}
                hrefOf={(number) => to("/calibration", { round: `${number}` })}
                more={[
                  {
                    header: t.finished,
                    numeric: true,
                    cell: (round) => `${finishers(round).length} / ${round.inspectors.length}`,
                  },
                ]}
              />
            </Part>
            <Part title={words.offset}>
              <p className="muted">{words.offsetMeans}</p>
              <Offsets rounds={rounds.slice(0, OFFSET_ROUNDS).reverse()} />
            </Part>
          </>
        )}
      </PagedList>
    </>
  );
}

function Offsets({ rounds }: { rounds: Round[] }) {
  const words = useTrainingWords();
  const everyone = rounds.flatMap(({ inspectors }) => inspectors.map(({ person }) => person));
  const people = [...new Map(everyone.map((person) => [person.id, person])).values()];
  return (
    <Table
      label={words.offset}
      rows={people}
      rowKey={({ id }) => id}
      columns={[
        { header: words.inspector, cell: (person) => <PersonLink person={person} /> },
        ...rounds.map(({ number, inspectors }) => ({
          header: words.roundName(number),
          numeric: true,
          cell: ({ id }: { id: number }) => (
            <Offset points={inspectors.find(({ person }) => person.id === id)?.offset} />
          ),
        })),
      ]}
    />
  );
}

function OneRound({ number }: { number: number }) {
  const { campaign, to } = useCampaign();
  const query = useQuery(roundQuery(campaign, number));
  return (
    <>
      <PageHead
        title={useTrainingWords().roundName(number)}
        parent={{ title: useAdminWords().pages.calibration, href: to("/calibration") }}
      >
        {query.data && !query.data.closed_at && <CloseRound round={query.data} />}
      </PageHead>
      <Loaded query={query}>{(round) => <RoundView round={round} />}</Loaded>
    </>
  );
}

function CloseRound({ round }: { round: Round }) {
  const t = useMessages();
  const params = { path: { campaign: useCampaign().campaign, number: round.number } };
  return (
    <Action
      label={t.closeRound}
      title={t.closeRoundTitle(round.number)}
      run={() =>
        call(api.POST("/api/campaigns/{campaign}/calibration/{number}/close/", { params }))
      }
    >
      <p>{t.closeRoundMeans(round.inspectors.length - finishers(round).length)}</p>
    </Action>
  );
}
