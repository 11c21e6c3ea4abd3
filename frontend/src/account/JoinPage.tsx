import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, call } from "../api/client";
import type { Me, Shapes } from "../api/shapes";
import { useFormats } from "../i18n/formats";
import { useWords } from "../i18n/words";
import { startPath } from "../shell/paths";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { ErrorNotice, Notice } from "../ui/States";
import { Form, NewPassword } from "./Form";
import { LinkPage } from "./LinkPage";
import { SignInForm } from "./LoginPage";
import { useMessages } from "./messages";
import { become, meQuery, signOut } from "./session";

export default function JoinPage() {
  const read = (token: string) => call(api.POST("/api/invitation/", { body: { token } }));
  return (
    <LinkPage title={useMessages().invitation} read={read}>
      {(offer, token) => <Invitation offer={offer} token={token} />}
    </LinkPage>
  );
}

function Invitation({ offer, token }: { offer: Shapes["Offer"]; token: string }) {
  const t = useMessages();
  const { roles } = useWords();
  const { list } = useFormats();
  const [, navigate] = useLocation();
  const me = useQuery(meQuery).data;
  const [known, setKnown] = useState(false);
  const enter = (member: Me) => {
    const place = member.memberships.find(({ campaign }) => campaign === offer.campaign);
    become(member);
    navigate(place ? startPath(place) : "/", { replace: true });
  };
  const props = { token, enter };
  return (
    <>
      <h2 className="written">{t.invitedTo(offer.campaign)}</h2>
      <p className="muted written">
        {list(offer.roles.map((role) => roles[role]))}
        {offer.group && ` · ${offer.group}`}
      </p>
      {me ? (
        <Accept {...props} me={me} campaign={offer.campaign} />
      ) : (
        <>
          {known ? <SignInForm /> : <SignUp {...props} />}
          <Button variant="quiet" onClick={() => setKnown(!known)}>
            {known ? t.noAccount : t.haveAccount}
          </Button>
        </>
      )}
    </>
  );
}

interface Props {
  token: string;
  enter: (me: Me) => void;
}

function SignUp({ token, enter }: Props) {
  const t = useMessages();
  const signUp = async (text: (name: string) => string) => {
    const body = {
      token,
      name: text("name"),
      username: text("username"),
      password: text("password"),
    };
    enter(await call(api.POST("/api/invitation/sign-up/", { body })));
  };
  return (
    <Form action={t.signUp} run={signUp}>
      {(fault) => (
        <>
          <TextField
            label={t.name}
            name="name"
            autoComplete="name"
            error={fault("name")}
            required
          />
          <TextField
            label={t.username}
            hint={t.usernameHint}
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            error={fault("username")}
            required
          />
          <NewPassword fault={fault} />
        </>
      )}
    </Form>
  );
}

function Accept({ token, enter, me, campaign }: Props & { me: Me; campaign: string }) {
  const t = useMessages();
  const leave = useMutation({ mutationFn: signOut });
  const place = me.memberships.find((one) => one.campaign === campaign);
  const accept = async () => {
    await call(api.POST("/api/invitation/accept/", { body: { token } }));
    enter(await call(api.GET("/api/me/")));
  };
  return (
    <>
      {place ? (
        <Notice>
          {t.alreadyIn(me.username)}
          <Link href={startPath(place)} replace>
            {t.goOn}
          </Link>
        </Notice>
      ) : (
        <>
          {me.has_payee && <p>{t.payeeShared}</p>}
          <Form action={t.joinAs(me.username)} run={accept} />
        </>
      )}
      <ErrorNotice error={leave.error} />
      <Button variant="quiet" busy={leave.isPending} onClick={() => leave.mutate()}>
        {t.signOut}
      </Button>
    </>
  );
}
