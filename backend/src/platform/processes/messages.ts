// What the primary process and its workers say to each other. Each ignores any other message.

/** What each worker keeps in memory, and reads again when another has changed it or asks for it. */
export type Topic = 'settings' | 'metrics';

/** What a worker needs in order to serve, once the database is ready. */
export interface Briefing {
  databaseUrl: string;
  demo: boolean;
  connections: number;
  /** One worker does what the portal does once at each start, and reports it. */
  opens: boolean;
}

export type ToWorker =
  | { kind: 'serve'; briefing: Briefing }
  | { kind: 'reread'; topic: Topic; id: string }
  | { kind: 'spread'; id: string; answers: unknown[] };

export type ToPrimary =
  | { kind: 'loaded' }
  | { kind: 'serving'; remarks: string[] }
  | { kind: 'failed'; message: string }
  | { kind: 'changed'; topic: Topic; id: string }
  | { kind: 'reread'; id: string; answer: unknown };
