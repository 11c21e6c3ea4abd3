import { useMutation } from "@tanstack/react-query";
import { useRoute } from "wouter";
import mark from "../design/mark.svg";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { ErrorNotice, Notice } from "../ui/States";
import { useTitle } from "../ui/title";
import { useMessages } from "./messages";
import { Preferences } from "./Preferences";
import { signIn } from "./session";

/** Shown in place of any page, so that signing in leads back to it. */
export function LoginPage() {
  const t = useMessages();
  const [interrupted] = useRoute("/tasks/:id");
  const attempt = useMutation({
    mutationFn: (form: FormData) => signIn(`${form.get("username")}`, `${form.get("password")}`),
    gcTime: 0,
  });
  useTitle(t.signIn);
  return (
    <main className="login stack">
      <header className="row">
        <img src={mark} alt="" width={44} height={44} />
        <div>
          <h1>CaiMAP</h1>
          <p className="muted">{t.tagline}</p>
        </div>
      </header>
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(new FormData(event.currentTarget));
        }}
      >
        {interrupted && <Notice>{t.draftKept}</Notice>}
        <TextField
          label={t.username}
          name="username"
          autoComplete="username"
          autoCapitalize="none"
          autoFocus
          required
        />
        <TextField
          label={t.password}
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
        <ErrorNotice error={attempt.error} />
        <Button type="submit" variant="primary" busy={attempt.isPending}>
          {t.signIn}
        </Button>
        <p className="muted small">{t.forgotten}</p>
      </form>
      <div className="row">
        <Preferences />
      </div>
    </main>
  );
}
