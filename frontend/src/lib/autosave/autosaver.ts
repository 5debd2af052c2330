import { ApiError } from '../../api/api-error';
import { recall, remember } from '../browser-storage';
import { Store } from '../store';
import {
  afterSave,
  conflictsOf,
  settled,
  stillUnsaved,
  valuesOf,
  type Conflict,
  type Edits,
  type Values,
} from './edits';
import type { Side } from './merge';

const PAUSE_MS = 700;
const LONGEST_WAIT_MS = 4000;
const LONGEST_RETRY_MS = 15_000;

/** How one kind of document is read and saved. Its values are flat, one per key. */
export interface AutosaveSource<Doc> {
  valuesOf: (doc: Doc) => Values;
  /** Sends the changes against that document's version. */
  save: (doc: Doc, changes: Values) => Promise<Doc>;
  reload: (doc: Doc) => Promise<Doc>;
}

export interface AutosaveState<Doc> {
  /** As the server last sent it. */
  doc: Doc;
  /** The server's values with the user's edits on top. */
  values: Values;
  edits: Edits;
  conflicts: Conflict[];
  error: ApiError | undefined;
  /** By the browser's clock, of the last save from this page. */
  savedAt: number | undefined;
}

/**
 * Saves as one types, one request at a time. Until the server acknowledges an edit it is also
 * kept in the browser, so that neither a failure nor a closed tab loses it.
 */
export class Autosaver<Doc> {
  readonly state: Store<AutosaveState<Doc>>;
  /** Sent with no reply: it is repeated as it was, which the server recognises. */
  private unanswered: Values | undefined;
  private running: Promise<boolean> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waitingSince: number | undefined;
  private failures = 0;
  private active = false;

  constructor(
    private readonly source: AutosaveSource<Doc>,
    doc: Doc,
    private readonly backupKey: string,
  ) {
    const edits = stillUnsaved(recall<Edits>(backupKey) ?? {}, source.valuesOf(doc));
    this.state = new Store(this.derive({ doc, edits, error: undefined, savedAt: undefined }));
  }

  start(): void {
    this.active = true;
    void this.flush();
  }

  /** Tries once more, and schedules nothing after that. */
  stop(): Promise<boolean> {
    this.active = false;
    return this.flush();
  }

  set(key: string, value: unknown): void {
    const { doc, edits } = this.state.get();
    const base = key in edits ? edits[key]?.base : this.source.valuesOf(doc)[key];
    this.update({ edits: { ...edits, [key]: { value, base } } });
    this.waitingSince ??= Date.now();
    this.schedule(Math.min(PAUSE_MS, this.waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  resolve(key: string, keep: Side): void {
    const { doc, edits } = this.state.get();
    const edit = edits[key];
    if (!edit) return;
    const server = this.source.valuesOf(doc);
    const chosen = settled(edit, server[key], keep);
    this.update({ edits: stillUnsaved({ ...edits, [key]: chosen }, server) });
    void this.flush();
  }

  /** Catches up with changes made elsewhere, keeping the user's edits. */
  async refresh(): Promise<void> {
    const doc = await this.source.reload(this.state.get().doc);
    this.update({ doc, edits: stillUnsaved(this.state.get().edits, this.source.valuesOf(doc)) });
  }

  /** Resolves to whether everything typed so far is now on the server. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
    return (this.running ??= this.drain().finally(() => (this.running = undefined)));
  }

  private async drain(): Promise<boolean> {
    try {
      while (this.unanswered || Object.keys(this.state.get().edits).length > 0) {
        if (this.state.get().conflicts.length > 0) return false;
        await this.saveOnce();
      }
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.update({ error });
      if (error.isTransient || error.status === 401) {
        this.schedule(Math.min(LONGEST_RETRY_MS, 1000 * 2 ** this.failures++));
      } else this.unanswered = undefined;
      return false;
    }
  }

  private async saveOnce(): Promise<void> {
    const sent = (this.unanswered ??= valuesOf(this.state.get().edits));
    try {
      const doc = await this.source.save(this.state.get().doc, sent);
      const edits = afterSave(this.state.get().edits, sent, this.source.valuesOf(doc));
      this.update({ doc, edits, savedAt: Date.now() });
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'stale_version') throw error;
      await this.refresh();
    }
    this.unanswered = undefined;
    this.failures = 0;
    this.update({ error: undefined });
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    if (this.active) this.timer = setTimeout(() => void this.flush(), delay);
  }

  private update(changes: Partial<AutosaveState<Doc>>): void {
    this.state.set(this.derive({ ...this.state.get(), ...changes }));
    const { edits } = this.state.get();
    if (changes.edits) remember(this.backupKey, Object.keys(edits).length > 0 ? edits : undefined);
  }

  private derive(state: Omit<AutosaveState<Doc>, 'values' | 'conflicts'>): AutosaveState<Doc> {
    const server = this.source.valuesOf(state.doc);
    return {
      ...state,
      values: { ...server, ...valuesOf(state.edits) },
      conflicts: conflictsOf(state.edits, server),
    };
  }
}
