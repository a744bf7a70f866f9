const DATABASE = "zq";
const FILES = "files";

/** Where the browser's storage is full or blocked, a file lives here until the page closes. */
const inMemory = new Map<string, Promise<Blob>>();
let database: Promise<IDBDatabase> | undefined;

/** Keeps a copy of a file across reloads. The original may change or go before it is sent. */
export function keepFile(key: string, file: Blob): Promise<Blob> {
  const { type } = file;
  const reading = file.arrayBuffer();
  const copy = reading.then((bytes) => new Blob([bytes], { type }));
  inMemory.set(key, copy);
  // Safari stores no Blob in a private window.
  const save = async (bytes: ArrayBuffer): Promise<void> => {
    if (inMemory.has(key)) await inStore((files) => files.put({ type, bytes }, key));
  };
  reading.then(save).catch(ignore);
  return copy;
}

export async function keptFile(key: string): Promise<Blob | undefined> {
  if (inMemory.has(key)) return inMemory.get(key);
  const kept = await inStore<{ type: string; bytes: ArrayBuffer } | undefined>((files) => files.get(key)).catch(ignore);
  return kept && new Blob([kept.bytes], { type: kept.type });
}

/** Removes every file whose key starts like this. */
export function forgetFiles(start: string): void {
  for (const key of inMemory.keys()) if (key.startsWith(start)) inMemory.delete(key);
  inStore((files) => files.delete(IDBKeyRange.bound(start, `${start}\uffff`))).catch(ignore);
}

async function inStore<Result>(ask: (files: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  database ??= open();
  return resultOf(ask((await database).transaction(FILES, "readwrite").objectStore(FILES)));
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return resultOf(request);
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function ignore(): undefined {
  return undefined;
}
