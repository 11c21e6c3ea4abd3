import type { Statement } from "../../earnings/statements";
import { inUnits } from "../currency";

const HEADER = ["username", "name", "payout", "currency", "paid_at", "reference"];

/** A spreadsheet would run a formula, drop a leading zero, and round a long transfer number. */
const MISREAD = /^\s*[=+\-@]|^0\d+$|^\d{12,}$/;

const cell = (text: string) => `"${text.replace(MISREAD, "'$&").replaceAll('"', '""')}"`;

/** A period's payouts as CSV. The byte order mark makes Excel read Chinese names rightly. */
export function payroll(statements: Statement[], currency: string): string {
  const rows = statements.map(({ person, payout_minor, paid_at, reference }) => [
    person.username,
    person.name,
    inUnits(payout_minor, currency),
    currency,
    paid_at ?? "",
    reference,
  ]);
  return `\uFEFF${[HEADER, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

export function saveCsv(filename: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.download = filename;
  link.click();
  URL.revokeObjectURL(link.href);
}
