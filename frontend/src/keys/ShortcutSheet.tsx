import "./keys.css";
import { Dialog } from "../ui/Dialog";
import { printed } from "./chords";
import { commandGroups } from "./commands";

/** Lists whatever is bound on the page now, so it cannot fall out of date. */
export function ShortcutSheet({ title, onClose }: { title: string; onClose: () => void }) {
  return (
    <Dialog title={title} onClose={onClose} wide>
      <div className="shortcuts">
        {commandGroups().map((group) => (
          <section key={group.title}>
            <h3>{group.title}</h3>
            <dl>
              {Object.values(group.commands).map(({ label, keys }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    {shortened(keys).map((chord) => (
                      <kbd key={chord}>{chord}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

/** A run of digits is shown as a range. */
function shortened(keys: string[]): string[] {
  const all = keys.map(printed);
  return all.length > 2 && /\d$/.test(keys.join()) ? [`${all[0]}–${all.at(-1)?.at(-1)}`] : all;
}
