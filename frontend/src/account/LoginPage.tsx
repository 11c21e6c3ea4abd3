import { useRoute } from "wouter";
import { TextField } from "../ui/Field";
import { Notice } from "../ui/States";
import { Entrance } from "./Entrance";
import { Form } from "./Form";
import { useMessages } from "./messages";
import { signIn } from "./session";

/** Shown in place of any page, so that signing in leads back to it. */
export function LoginPage() {
  const t = useMessages();
  const [interrupted] = useRoute("/tasks/:id");
  return (
    <Entrance title={t.signIn}>
      {interrupted && <Notice>{t.draftKept}</Notice>}
      <SignInForm />
      <p className="muted small">{t.forgotten}</p>
    </Entrance>
  );
}

export function SignInForm() {
  const t = useMessages();
  return (
    <Form action={t.signIn} run={(text) => signIn(text("username"), text("password"))}>
      {(fault) => (
        <>
          <TextField
            label={t.username}
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            error={fault("username")}
            autoFocus
            required
          />
          <TextField
            label={t.password}
            name="password"
            type="password"
            autoComplete="current-password"
            error={fault("password")}
            required
          />
        </>
      )}
    </Form>
  );
}
