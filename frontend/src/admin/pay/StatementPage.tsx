import { Link } from "wouter";
import { Itemised, StatementDownloads, useItemised } from "../../earnings/Itemised";
import { useCampaign } from "../campaign";
import { PageHead } from "../Headings";
import { personName } from "../links";
import { AdjustPay } from "./AdjustPay";
import { useMessages } from "./messages";

export function StatementPage({ number, payee }: { number: number; payee: number }) {
  const t = useMessages();
  const { campaign, currency, to } = useCampaign();
  const path = { campaign, number, payee };
  const statement = useItemised(path).data;
  const person = statement?.figures.person;
  return (
    <>
      <PageHead
        title={person ? personName(person) : t.statements}
        parent={{ title: t.periodName(number), href: to(`/pay/${number}`) }}
      >
        {person && <StatementDownloads path={path} />}
        {person && !statement.closed && <AdjustPay person={person} />}
      </PageHead>
      <Itemised
        path={path}
        currency={currency}
        open={(line) => <Link href={to(`/submissions/${line.submission}`)}>{t.read}</Link>}
      />
    </>
  );
}
