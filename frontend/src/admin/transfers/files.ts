/** A file with its path inside what was chosen, which is how audio finds its lyrics. */
export interface Chosen {
  path: string;
  file: File;
}

export const fromInput = (files: FileList | null): Chosen[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Everything that was dropped, with folders opened. */
export async function fromDrop({ items }: DataTransfer): Promise<Chosen[]> {
  // The items are gone after the first `await`.
  const dropped = Array.from(items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found = await Promise.all(
    dropped.map((one) =>
      one instanceof File ? [{ path: one.name, file: one }] : one ? walk(one) : [],
    ),
  );
  return found.flat();
}

async function walk(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Chosen[][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!entries.length) return found.flat();
    found.push(...(await Promise.all(entries.map(walk))));
  }
}

const UNITS = ["B", "kB", "MB", "GB", "TB"];

export function fileSize(bytes: number): string {
  const step = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  return `${(bytes / 1000 ** step).toFixed(step ? 1 : 0)} ${UNITS[step]}`;
}
