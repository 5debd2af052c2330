import { ApiError } from '#api/api-error';
import { type Decide, keeping, type Side } from '#lib/merge/merge';
import { same } from '#lib/merge/same';
import { Store } from '#lib/store';
import { Backup, type Leftover, leftoversOf } from './backup';
import {
  afterSave,
  caughtUp,
  type Conflict,
  conflictsOf,
  type Edits,
  settled,
  stillUnsaved,
  type Values,
  valuesOf,
} from './edits';

const PAUSE_MS = 700;
const LONGEST_WAIT_MS = 4000;
const LONGEST_RETRY_MS = 15_000;

/** The server takes no larger request. */
const MOST_BYTES = 1024 * 1024;

export type AsideCause = 'clash' | 'unsaved';

/** How one kind of document is read and saved. Its values are flat, one per key. */
export interface AutosaveSource<Doc> {
  valuesOf: (doc: Doc) => Values;
  /** Sends the changes against that document's version. */
  save: (doc: Doc, changes: Values) => Promise<Doc>;
  reload: (doc: Doc) => Promise<Doc>;
  /** Puts values that the document is not going to hold into its history, if it has one. */
  setAside?: (doc: Doc, values: Values, cause: AsideCause) => Promise<unknown>;
}

/** A value that the server will not take. It is not sent again until it changes. */
export interface Refusal {
  value: unknown;
  error: ApiError;
  /** Whether the value has been put in the document's history. */
  setAside?: boolean;
}

interface Facts<Doc> {
  /** The document as the server last sent it. */
  doc: Doc;
  edits: Edits;
  /** The refused values, by key. */
  refusals: Record<string, Refusal>;
  /** Why the last request failed, while it is being tried again. */
  failure: ApiError | undefined;
  /** Whether the browser's storage holds every edit. */
  backedUp: boolean;
  /** When this page last saved, by the browser's clock. */
  savedAt: number | undefined;
}

export interface AutosaveState<Doc> extends Facts<Doc> {
  /** The server's values. */
  saved: Values;
  /** The server's values with the user's edits on top. */
  values: Values;
  conflicts: Conflict[];
  /** The failure, or else the first refusal. */
  error: ApiError | undefined;
}

const isWorthRetrying = (error: ApiError): boolean => error.isTransient || error.status === 401;

/** Whether the error may be due to one of the values, and not to the save as a whole. */
const mayBlameOneValue = ({ status, code }: ApiError): boolean =>
  status === 400 || status === 413 || code === 'locked';

/**
 * Saves as one types, one request at a time. Until the server acknowledges an edit it is also
 * kept in the browser, so that neither a failure nor a closed tab loses it. An edit that clashes
 * or is refused waits, and the others go on saving.
 */
export class Autosaver<Doc> {
  readonly state: Store<AutosaveState<Doc>>;
  private readonly backup: Backup;
  private leftovers: Leftover[];
  /** The last save, if it got no reply. It is repeated unchanged, which the server recognises. */
  private unanswered: Values | undefined;
  /** Keys that were refused together, and are now sent one by one. */
  private suspects: string[] = [];
  private readonly toSetAside: { values: Values; cause: AsideCause }[] = [];
  private running: Promise<boolean> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waitingSince: number | undefined;
  private failures = 0;
  /** Whether the server is known to hold somebody else's newer save. */
  private isBehind = false;
  private active = false;

  constructor(
    private readonly source: AutosaveSource<Doc>,
    doc: Doc,
    readonly backupKey: string,
  ) {
    this.backup = new Backup(backupKey);
    this.leftovers = leftoversOf(backupKey);
    this.state = new Store(
      this.derive({
        doc,
        edits: {},
        refusals: {},
        failure: undefined,
        backedUp: true,
        savedAt: undefined,
      }),
    );
  }

  get keepsHistory(): boolean {
    return this.source.setAside !== undefined;
  }

  get hasEdits(): boolean {
    return Object.keys(this.state.get().edits).length > 0;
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
    const { saved, edits } = this.state.get();
    const base = key in edits ? edits[key]?.base : saved[key];
    this.update({ edits: { ...edits, [key]: { value, base } } });
    this.waitingSince ??= Date.now();
    this.schedule(Math.min(PAUSE_MS, this.waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  /** Settles a conflict. What was typed here goes to the history first, whatever is chosen. */
  resolve(key: string, keep: Side | Decide): void {
    const { saved, edits } = this.state.get();
    const edit = edits[key];
    if (!edit) return;
    const chosen = settled(edit, saved[key], typeof keep === 'string' ? keeping(keep) : keep);
    this.toSetAside.push({ values: { [key]: edit.value }, cause: 'clash' });
    this.update({ edits: stillUnsaved({ ...edits, [key]: chosen }, saved) });
    void this.flush();
  }

  /** Catches up with changes made elsewhere, keeping the user's edits. */
  async refresh(): Promise<void> {
    const doc = await this.source.reload(this.state.get().doc);
    this.update({ doc, edits: stillUnsaved(this.state.get().edits, this.source.valuesOf(doc)) });
  }

  /** Refreshes in its turn among the saves. While one fails, or a clash is being settled, it leaves that to them. */
  catchUp(): void {
    const { failure, conflicts } = this.state.get();
    if ((failure && this.hasEdits) || conflicts.length > 0) return;
    this.isBehind = true;
    void this.run();
  }

  /** Tries even what was refused. Resolves to whether everything typed so far is now on the server. */
  flush(): Promise<boolean> {
    if (!this.running) this.update({ refusals: {} });
    return this.run();
  }

  private run(): Promise<boolean> {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
    return (this.running ??= this.drain().finally(() => (this.running = undefined)));
  }

  private async drain(): Promise<boolean> {
    try {
      for (;;) {
        this.adoptLeftovers();
        if (this.toSetAside.length > 0) await this.setOneAside();
        else if (this.isBehind && !this.unanswered) {
          this.isBehind = false;
          await this.refresh();
        } else if ((this.unanswered ??= this.nextBatch())) await this.saveOnce(this.unanswered);
        else return !this.hasEdits;
        this.failures = 0;
        this.update({ failure: undefined });
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.update({ failure: error });
      if (isWorthRetrying(error))
        this.schedule(Math.min(LONGEST_RETRY_MS, 1000 * 2 ** this.failures++));
      else this.unanswered = undefined;
      return false;
    }
  }

  /** Takes over the edits that closed pages left. Two for the same key are taken one after the other. */
  private adoptLeftovers(): void {
    this.leftovers = this.leftovers.filter((leftover) => {
      const { saved, edits } = this.state.get();
      if (Object.keys(leftover.edits).some((key) => key in edits)) return true;
      leftover.forget();
      this.update({ edits: { ...edits, ...stillUnsaved(leftover.edits, saved) } });
      return false;
    });
  }

  private nextBatch(): Values | undefined {
    const { edits, conflicts, refusals } = this.state.get();
    const ready = Object.entries(valuesOf(edits)).filter(
      ([key, value]) =>
        !conflicts.some((conflict) => conflict.key === key) &&
        !(key in refusals && refusals[key]?.value === value),
    );
    const alone = ready.find(([key, value]) => this.suspects.includes(key) || isTooLarge(value));
    this.suspects = alone ? this.suspects.filter((key) => key !== alone[0]) : [];
    return ready.length > 0 ? Object.fromEntries(alone ? [alone] : ready) : undefined;
  }

  private async saveOnce(sent: Values): Promise<void> {
    try {
      // A server may hang up on so large a request, which would look like a line that is down.
      if (Object.values(sent).some(isTooLarge)) throw tooLarge();
      const doc = await this.source.save(this.state.get().doc, sent);
      const edits = afterSave(this.state.get().edits, sent, this.source.valuesOf(doc));
      const refusals = Object.entries(this.state.get().refusals).filter(([key]) => !(key in sent));
      this.update({ doc, edits, refusals: Object.fromEntries(refusals), savedAt: Date.now() });
    } catch (error) {
      if (!(error instanceof ApiError) || isWorthRetrying(error)) throw error;
      if (error.isStale) await this.refresh();
      else if (Object.keys(sent).length > 1 && mayBlameOneValue(error))
        this.suspects = Object.keys(sent);
      else this.refuse(sent, error);
      // The page still shows the term that has just ended.
      if (error.code === 'call_not_open') await this.refresh();
    }
    this.unanswered = undefined;
  }

  private refuse(sent: Values, error: ApiError): void {
    const refused = Object.entries(sent).map(([key, value]) => [key, { value, error }] as const);
    this.update({ refusals: { ...this.state.get().refusals, ...Object.fromEntries(refused) } });
    // The text is valid but the document no longer takes it, which its writer cannot mend.
    if (error.status === 409) this.toSetAside.push({ values: sent, cause: 'unsaved' });
  }

  private async setOneAside(): Promise<void> {
    const [next] = this.toSetAside;
    try {
      if (next && this.source.setAside) {
        await this.source.setAside(this.state.get().doc, next.values, next.cause);
        const refusals = Object.entries(this.state.get().refusals).map(
          ([key, refusal]) =>
            [
              key,
              same(refusal.value, next.values[key]) ? { ...refusal, setAside: true } : refusal,
            ] as const,
        );
        this.update({ refusals: Object.fromEntries(refusals) });
      }
    } catch (error) {
      if (!(error instanceof ApiError) || isWorthRetrying(error)) throw error;
    }
    this.toSetAside.shift();
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    if (this.active) this.timer = setTimeout(() => void this.run(), delay);
  }

  private update(changes: Partial<Facts<Doc>>): void {
    const facts = { ...this.state.get(), ...changes };
    if (changes.edits) {
      facts.edits = caughtUp(changes.edits, this.source.valuesOf(facts.doc));
      facts.backedUp = this.backup.store(facts.edits);
    }
    this.state.set(this.derive(facts));
  }

  private derive(facts: Facts<Doc>): AutosaveState<Doc> {
    const saved = this.source.valuesOf(facts.doc);
    const refusals = Object.entries(facts.refusals).filter(([key]) => key in facts.edits);
    return {
      ...facts,
      saved,
      refusals: Object.fromEntries(refusals),
      values: { ...saved, ...valuesOf(facts.edits) },
      conflicts: conflictsOf(facts.edits, saved),
      error: facts.failure ?? refusals[0]?.[1].error,
    };
  }
}

function isTooLarge(value: unknown): boolean {
  return new TextEncoder().encode(JSON.stringify(value)).length > MOST_BYTES;
}

function tooLarge(): ApiError {
  const message = 'El texto ocupa más de 1 MB: acórtalo, o adjúntalo como archivo.';
  return new ApiError(413, '', { message });
}
