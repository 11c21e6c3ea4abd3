import "./admin.css";
import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import { useTitle } from "../ui/title";

interface Props {
  title: string;
  /** The list that this page is one item of. */
  parent?: { title: string; href: string };
  /** Buttons and filters, at the right. */
  children?: ReactNode;
}

export function PageHead({ title, parent, children }: Props) {
  useTitle(title);
  return (
    <header className="row page-head">
      {parent && (
        <>
          <Link href={parent.href}>{parent.title}</Link>
          <span className="muted" aria-hidden>
            /
          </span>
        </>
      )}
      <h1 className="written">{title}</h1>
      <div className="row push">{children}</div>
    </header>
  );
}

export function Part(props: { title: string; card?: boolean; children: ReactNode }) {
  const id = useId();
  return (
    <section className={props.card ? "card stack" : "stack"} aria-labelledby={id}>
      <h2 id={id}>{props.title}</h2>
      {props.children}
    </section>
  );
}
