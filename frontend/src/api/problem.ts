/** A request that failed. The server's words are already in the reader's language. */
export class Problem extends Error {
  constructor(
    /** 0 if the server was not reached. */
    readonly status: number,
    readonly code: string,
    readonly detail = "",
    /** By path, such as `sections.0.label`. */
    readonly fields: Record<string, string[]> = {},
  ) {
    super(detail || code);
  }

  /** Nothing was refused, so the same request may yet succeed. */
  get passing(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** What a refusal says about one field. */
export function faultAt(error: unknown, path: string): string | undefined {
  return error instanceof Problem ? error.fields[path]?.join(" ") : undefined;
}

export async function problemFrom(response: Response): Promise<Problem> {
  // A proxy in front of the server answers in HTML.
  const body = await response.json().catch(() => null);
  return new Problem(response.status, body?.code ?? "server", body?.detail, body?.fields);
}
