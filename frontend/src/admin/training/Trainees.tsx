import { Link } from "wouter";
import { api, call } from "../../api/client";
import type { Shapes } from "../../api/shapes";
import { Done, StateBadge } from "../../training/Attempt";
import { useMessages as useTrainingWords } from "../../training/messages";
import { Empty } from "../../ui/States";
import { type Column, Table } from "../../ui/Table";
import { Action } from "../Action";
import { useCampaign } from "../campaign";
import { FilterSelect, useChosen } from "../filters";
import { personName } from "../links";
import { useAdminWords } from "../words";
import { useMessages } from "./messages";

type Trainee = Shapes["Trainee"];

/** Those who need the admin come first. */
const ORDER = ["failed", "scoring", "practising", "passed", "waived", "excused", "exempt"] as const;
const stateOf = ({ state }: Trainee) => state ?? "exempt";

export function Trainees({ set: { members, role, started } }: { set: Shapes["PracticeSet"] }) {
  const t = useMessages();
  const words = useAdminWords();
  const training = useTrainingWords();
  const { to } = useCampaign();
  const chosen = useChosen("state", training.states);
  const groups = ORDER.map((state) => ({
    state,
    rows: members.filter((member) => stateOf(member) === state),
  }));
  const rows = groups.flatMap(({ state, rows }) => (!chosen || chosen === state ? rows : []));
  const columns: Column<Trainee>[] = [
    {
      header: words.person,
      cell: ({ person }) => (
        <Link className="written" href={to("/training", { role, person: `${person.id}` })}>
          {personName(person)}
        </Link>
      ),
    },
    { header: words.group, cell: ({ group }) => group },
    {
      header: training.state,
      cell: (row) => (
        <>
          <StateBadge trainee={row} />{" "}
          {row.attempt > 1 && <span className="muted">{training.attemptNumber(row.attempt)}</span>}
        </>
      ),
    },
    { header: training.done, cell: (row) => <Done trainee={row} /> },
    {
      header: t.score,
      cell: ({ passed, judged }) => judged > 0 && training.score[role](passed, judged),
    },
    {
      header: words.actions,
      numeric: true,
      cell: (row) => <TraineeActions small trainee={row} sendable={started} />,
    },
  ];
  return (
    <section className="stack">
      <div className="row">
        <h2>{words.pages.people}</h2>
        <span className="push">
          <FilterSelect
            name="state"
            label={training.state}
            all={t.everyone(members.length)}
            options={groups.map(({ state, rows }) => [
              state,
              `${training.states[state]} (${rows.length})`,
            ])}
          />
        </span>
      </div>
      {rows.length ? (
        <Table
          label={words.pages.people}
          columns={columns}
          rows={rows}
          rowKey={(r) => r.person.id}
        />
      ) : (
        <Empty>{members.length ? words.noMatch : t.nobody}</Empty>
      )}
    </section>
  );
}

interface ActionsProps {
  trainee: Trainee;
  sendable?: boolean;
  small?: boolean;
}

export function TraineeActions({ trainee, sendable = true, small }: ActionsProps) {
  const t = useMessages();
  const { person, role, gated, state } = trainee;
  const params = { path: { campaign: useCampaign().campaign, role, id: person.id } };
  const look = { small, variant: small ? "quiet" : undefined } as const;
  return (
    <div className="row-actions">
      {sendable && (!gated || state === "failed") && (
        <Action
          {...look}
          label={gated ? t.retry : t.send}
          title={(gated ? t.retryTitle : t.sendTitle)(personName(person))}
          run={() =>
            call(
              api.POST("/api/campaigns/{campaign}/training/{role}/people/{id}/attempts/", {
                params,
              }),
            )
          }
        >
          <p>{gated ? t.retryMeans : t.sendMeans}</p>
        </Action>
      )}
      {gated && (
        <Action
          {...look}
          label={t.qualify}
          title={t.qualifyTitle(personName(person))}
          run={() =>
            call(
              api.POST("/api/campaigns/{campaign}/training/{role}/people/{id}/qualify/", {
                params,
              }),
            )
          }
        >
          <p>{t.qualifyMeans}</p>
        </Action>
      )}
    </div>
  );
}
