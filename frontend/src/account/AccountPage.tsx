import "./account.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { cache, ME } from "../api/cache";
import { api, call } from "../api/client";
import { useFormats } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Badge, ErrorNotice, Loaded } from "../ui/States";
import { useTitle } from "../ui/title";
import { CurrentPassword, Form, NewPassword } from "./Form";
import { useMessages } from "./messages";
import { signOut, useMe } from "./session";

export default function AccountPage() {
  const t = useMessages();
  const me = useMe();
  const { roles } = useWords();
  const { list } = useFormats();
  const [, navigate] = useLocation();
  const leave = useMutation({ mutationFn: signOut, onSuccess: () => navigate("/") });
  useTitle(t.account);
  return (
    <div className="page account">
      <header className="row">
        <h1 className="written">{me.name || me.username}</h1>
        {me.name && <span className="muted written">{me.username}</span>}
        <Button className="push" busy={leave.isPending} onClick={() => leave.mutate()}>
          {t.signOut}
        </Button>
      </header>
      <ErrorNotice error={leave.error} />
      <section className="card stack">
        <h2>{t.campaigns}</h2>
        {me.memberships.map((place) => (
          <p key={place.campaign} className="row">
            <strong className="written">{place.campaign}</strong>
            {list(place.roles.map((role) => roles[role]))}
            {!place.active && <Badge>{t.deactivated}</Badge>}
          </p>
        ))}
        <p className="muted small">{t.askAdmin}</p>
      </section>
      <div className="account-forms">
        <Payee />
        <Password />
      </div>
    </div>
  );
}

function Payee() {
  const t = useMessages();
  const query = useQuery({
    queryKey: [...ME, "payee"],
    queryFn: () => call(api.GET("/api/me/payee/")),
    gcTime: 0,
  });
  const save = async (text: (name: string) => string) => {
    const payee = { name: text("name"), account: text("account"), bank: text("bank") };
    await call(api.PUT("/api/me/payee/", { body: { ...payee, current: text("current") } }));
    await cache.invalidateQueries({ queryKey: ME });
  };
  return (
    <section className="card stack" aria-label={t.payee.title}>
      <h2>{t.payee.title}</h2>
      <p className="muted">{t.payeeAbout}</p>
      <Loaded query={query}>
        {(payee) => (
          <Form action={t.savePayee} done={t.payeeSaved} run={save}>
            {(fault) => (
              <>
                {(["name", "account", "bank"] as const).map((field) => (
                  <TextField
                    key={field}
                    label={t.payee[field]}
                    hint={t.payeeHints[field]}
                    name={field}
                    autoComplete="off"
                    defaultValue={payee[field]}
                    error={fault(field)}
                  />
                ))}
                <SignedInAs />
                <CurrentPassword fault={fault} />
              </>
            )}
          </Form>
        )}
      </Loaded>
    </section>
  );
}

/** Without it, a password manager would fill the field above the password with the username. */
function SignedInAs() {
  return <input hidden readOnly autoComplete="username" value={useMe().username} />;
}

function Password() {
  const t = useMessages();
  const change = (text: (name: string) => string) => {
    const body = { current: text("current"), password: text("password") };
    return call(api.POST("/api/me/password/", { body }));
  };
  return (
    <section className="card stack" aria-label={t.password}>
      <h2>{t.password}</h2>
      <p className="muted">{t.othersSignedOut}</p>
      <Form action={t.changePassword} done={t.changed} run={change}>
        {(fault) => (
          <>
            <SignedInAs />
            <CurrentPassword fault={fault} />
            <NewPassword fault={fault} />
          </>
        )}
      </Form>
    </section>
  );
}
