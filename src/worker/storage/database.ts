import { promisifyRequest } from 'idb-keyval';

export interface Reader {
  get<T>(key: IDBValidKey): Promise<T | undefined>;
  range(first: IDBValidKey, last: IDBValidKey): Promise<unknown[]>;
  count(first: IDBValidKey, last: IDBValidKey): Promise<number>;
  keys(): Promise<unknown[]>;
}

export interface Writer extends Reader {
  put(key: IDBValidKey, value: unknown): void;
  delete(key: IDBValidKey): void;
}

export type Transact = <T>(mode: IDBTransactionMode, work: (transaction: Writer) => Promise<T>) => Promise<T>;

const STORE = 'keyval';

/** idb-keyval's own store cannot read and write several keys as one, and stays dead once iOS has closed it. */
export function database(name: string): Transact {
  let connection: IDBDatabase | undefined;

  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const opened = await promisifyRequest(request);
    opened.onversionchange = () => opened.close();
    connection = opened;
    return opened;
  }

  async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const on = (open: IDBDatabase): IDBTransaction => open.transaction(STORE, mode, { durability: 'strict' });
    try {
      if (connection) return on(connection);
    } catch {
      // It was closed under us: open it once more.
    }
    return on(await connect());
  }

  return async (mode, work) => {
    const transaction = await begin(mode);
    const store = transaction.objectStore(STORE);
    // A failure is kept as a value, as it may come before anything is waiting for it.
    const failure = new Promise<Error | undefined>((settle) => {
      transaction.oncomplete = () => settle(undefined);
      transaction.onabort = () => settle(transaction.error ?? new Error('The save was interrupted.'));
    });
    const result = await work({
      get: (key) => promisifyRequest(store.get(key)),
      range: (first, last) => promisifyRequest(store.getAll(IDBKeyRange.bound(first, last))),
      count: (first, last) => promisifyRequest(store.count(IDBKeyRange.bound(first, last))),
      keys: () => promisifyRequest(store.getAllKeys()),
      put: (key, value) => store.put(value, key),
      delete: (key) => store.delete(key),
    }).catch((error: unknown) => {
      if (mode === 'readwrite' && !transaction.error) transaction.abort();
      throw error;
    });
    if (mode === 'readonly') return result;
    transaction.commit();
    const error = await failure;
    if (error) throw error;
    return result;
  };
}
