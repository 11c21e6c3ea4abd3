import { Link } from "wouter";
import { useFormats } from "../../i18n/formats";

/** Such as "30% (3/10)". With `href`, it leads to what it counts. */
export function Share({ part, whole, href }: { part: number; whole: number; href?: string }) {
  const { number, percent } = useFormats();
  const share = part / (whole || 1);
  const figures = (
    <>
      {share > 0 && share < 0.01 ? `<${percent(0.01)}` : percent(share)}{" "}
      <span className="muted small">
        ({number(part)}/{number(whole)})
      </span>
    </>
  );
  return href ? <Link href={href}>{figures}</Link> : figures;
}
