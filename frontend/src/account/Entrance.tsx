import type { ReactNode } from "react";
import mark from "../design/mark.svg";
import { useTitle } from "../ui/title";
import { useMessages } from "./messages";
import { Preferences } from "./Preferences";

/** The frame of a page that needs no account. */
export function Entrance({ title, children }: { title: string; children: ReactNode }) {
  const t = useMessages();
  useTitle(title);
  return (
    <main className="login stack">
      <header className="row">
        <img src={mark} alt="" width={44} height={44} />
        <div>
          <h1>CaiMAP</h1>
          <p className="muted">{t.tagline}</p>
        </div>
      </header>
      <div className="card stack">{children}</div>
      <div className="row">
        <Preferences />
      </div>
    </main>
  );
}
