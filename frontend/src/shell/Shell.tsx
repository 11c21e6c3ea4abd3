import { type ReactNode, Suspense } from "react";
import { Link, useLocation } from "wouter";
import { Preferences } from "../account/Preferences";
import { useMe } from "../account/session";
import type { Place } from "../api/shapes";
import mark from "../design/mark.svg";
import { Loading, Notice } from "../ui/States";
import { useMessages } from "./messages";
import { accountPath, campaignPath, PAGES, type Page, pagesFor, startPath } from "./paths";

interface Props {
  place?: Place;
  page?: Page;
  children: ReactNode;
}

export function Shell({ place, page, children }: Props) {
  const t = useMessages();
  const me = useMe();
  const name = me.name || me.username;
  return (
    <>
      <header className="masthead">
        <Link href={place ? startPath(place) : "/"} className="brand">
          <img src={mark} alt="" width={22} height={22} />
          CaiMAP
        </Link>
        {place && (
          <>
            <CampaignSwitcher place={place} />
            <nav aria-label={t.navigation}>
              {pagesFor(place).map((one) => (
                <Link
                  key={one}
                  href={campaignPath(place.campaign, PAGES[one])}
                  aria-current={one === page ? "page" : undefined}
                >
                  {t[one]}
                </Link>
              ))}
            </nav>
          </>
        )}
        <div className="row push">
          <Preferences />
          <Link
            href={accountPath(place)}
            className="button quiet"
            aria-label={`${t.account}: ${name}`}
          >
            <span className="account-name">{name}</span>
          </Link>
        </div>
      </header>
      <main>
        {place && (page === "work" || page === "earnings") && <Reminders place={place} />}
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </>
  );
}

function Reminders({ place }: { place: Place }) {
  const t = useMessages();
  const unpayable = !useMe().has_payee && place.has_paid_work;
  if (place.active && !unpayable) return null;
  return (
    <div className="page reminders">
      {!place.active && <Notice>{t.deactivated}</Notice>}
      {unpayable && (
        <Notice tone="warn">
          {t.noPayee}
          <Link href={accountPath(place)}>{t.addPayee}</Link>
        </Notice>
      )}
    </div>
  );
}

function CampaignSwitcher({ place }: { place: Place }) {
  const t = useMessages();
  const { memberships } = useMe();
  const [, navigate] = useLocation();
  if (memberships.length < 2) return <span className="muted">{place.campaign}</span>;
  return (
    <select
      className="bare"
      aria-label={t.campaign}
      value={place.campaign}
      onChange={(event) => navigate(startPath(memberships[event.target.selectedIndex] ?? place))}
    >
      {memberships.map(({ campaign }) => (
        <option key={campaign}>{campaign}</option>
      ))}
    </select>
  );
}
