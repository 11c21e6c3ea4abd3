import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Empty } from "../ui/States";
import { useMessages } from "./messages";

/** Also catches a page whose code is gone because the server was upgraded. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  render() {
    return this.state.crashed ? <Crash /> : this.props.children;
  }
}

function Crash() {
  const t = useMessages();
  return (
    <Empty>
      <p role="alert">{t.crashed}</p>
      <Button onClick={() => location.reload()}>{t.reload}</Button>
    </Empty>
  );
}
