import { useLocation } from "wouter";
import { api, call } from "../api/client";
import { TextField } from "../ui/Field";
import { Form, NewPassword } from "./Form";
import { LinkPage } from "./LinkPage";
import { useMessages } from "./messages";
import { become } from "./session";

export default function PasswordPage() {
  const t = useMessages();
  const [, navigate] = useLocation();
  const read = (token: string) => call(api.POST("/api/password-link/", { body: { token } }));
  const choose = async (token: string, password: string) => {
    become(await call(api.POST("/api/password-link/use/", { body: { token, password } })));
    navigate("/", { replace: true });
  };
  return (
    <LinkPage title={t.choosePassword} read={read}>
      {({ username }, token) => (
        <Form action={t.saveAndSignIn} run={(text) => choose(token, text("password"))}>
          {(fault) => (
            <>
              <h2>{t.choosePassword}</h2>
              <TextField
                label={t.username}
                hint={t.remember}
                autoComplete="username"
                value={username}
                readOnly
              />
              <NewPassword fault={fault} />
            </>
          )}
        </Form>
      )}
    </LinkPage>
  );
}
