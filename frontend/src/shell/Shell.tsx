import { type ReactNode, Suspense } from "react";
import { Link, useLocation } from "wouter";
import { AccountMenu } from "../account/AccountMenu";
import { Preferences } from "../account/Preferences";
import { useMe } from "../account/session";
import type { Place } from "../api/shapes";
import mark from "../design/mark.svg";
import { Loading } from "../ui/States";
import { useMessages } from "./messages";
import { campaignPath, PAGES, type Page, pagesFor, startPath } from "./paths";

interface Props {
  place?: Place;
  page?: Page;
  children: ReactNode;
}

export function Shell({ place, page, children }: Props) {
  const t = useMessages();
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
              {pagesFor(place).map((name) => (
                <Link
                  key={name}
                  href={campaignPath(place.campaign, PAGES[name])}
                  aria-current={name === page ? "page" : undefined}
                >
                  {t[name]}
                </Link>
              ))}
            </nav>
          </>
        )}
        <div className="row push">
          <Preferences />
          <AccountMenu />
        </div>
      </header>
      <main>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </>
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
