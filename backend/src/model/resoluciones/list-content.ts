// What a published list stores. Old lists are read as they were written, so a field is never renamed.
import type { Meeting } from '#model/committee/meeting.entity';
import type { AllocationRule, CommitteeMember } from '#model/convocatorias/convocatoria.entity';
import type { Stationery } from '#model/official/stationery.entity';

export const LIST_KINDS = ['admision', 'provisional', 'definitiva'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

export const LIST_DOCUMENTS = ['lista', 'acta'] as const;
export type ListDocument = (typeof LIST_DOCUMENTS)[number];

/** A list with scores comes with the committee's report on it. */
export function documentsOf(kind: ListKind): readonly ListDocument[] {
  return kind === 'admision' ? ['lista'] : LIST_DOCUMENTS;
}

export const LIST_TITLES: Record<ListKind, string> = {
  admision: 'Lista de solicitudes admitidas y excluidas',
  provisional: 'Lista provisional',
  definitiva: 'Resolución definitiva',
};

/** In the order in which a list shows them. Only a draft has `pendiente`, which holds up its publication. */
export const OUTCOMES = [
  'pendiente',
  'admitido',
  'concedido',
  'reserva',
  'denegado',
  'renunciado',
  'excluido',
  'desistido',
  'retirado',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The note of a `pendiente` row that is neither admitted nor excluded. */
export const AWAITS_ADMISSION = 'Está pendiente de admisión.';

export const NOT_ADMITTED: readonly Outcome[] = ['excluido', 'desistido', 'retirado'];

/** A part of the credit, which some project types compete for. Amounts are cents. */
export interface Pool {
  /** The type whose own share it is. Null for what the other types have in common. */
  id: number | null;
  name: string;
  credit: number;
  awarded: number;
  /** Its type grants hours or recognition, and no money. */
  noMoney?: boolean;
}

/** What everyone reads of a project. */
export interface ListRow {
  projectId: number;
  registryNumber: number;
  title: string;
  projectType: string;
  center: string;
  centerCode: string;
  /** Its centre's island, or else its province. Empty when it has neither. */
  island: string;
  families: string[];
  owner: string;
  /** Masked. Empty when the team does not give it. */
  ownerTaxId: string;
  outcome: Outcome;
  poolId: number | null;
  /** Within its pool. Null for a project that is not ranked. */
  position: number | null;
  score: number | null;
  /** The part of its score that comes from merits. It is absent if its rubric has none. */
  merits?: number;
  requested: number;
  /** What it asked for, less the struck lines. */
  eligible: number;
  /** The most that the committee gives it, if it has set an amount. */
  committeeAmount?: number;
  /** It is there if the award has conditions, and changes with them. Their text is in the detail. */
  conditionsStamp?: string;
  awarded: number;
  /** The causes of an exclusion, the minimums missed, or how a tie was broken. */
  notes: string[];
  /** What has happened to it since it was ranked. */
  remark: string | null;
}

export interface CriterionResult {
  title: string;
  /** The mean of the readings that count. Null for an unscored comment. */
  score: number | null;
  maxPoints: number;
  weight: number;
  comments: string[];
}

export interface MeritResult {
  title: string;
  points: number;
  maxPoints: number;
  /** In Spanish: what the portal counted. */
  basis: string;
  /** What the portal worked out, and why staff gave other points, if they did. */
  correction: { computed: number; reason: string } | null;
}

export interface StruckExpense {
  concept: string;
  amount: number;
  reason: string;
}

/** What only the project's authors and the staff read. */
export interface RowDetail {
  /** How the credit reached it, or why it did not. */
  explanation: string;
  /** What is left of its pool's credit after this project. */
  creditLeft: number | null;
  maxScore: number | null;
  readings: number;
  criteria: CriterionResult[];
  merits?: MeritResult[];
  struckLines: StruckExpense[];
  /** Why the committee set its amount. */
  committeeReason?: string;
  conditions?: string;
}

export interface ExclusionCause {
  code: string;
  title: string;
  text: string;
}

export interface ListHeading {
  callTitle: string;
  credit: number;
  allocationRule: AllocationRule;
  /** A list of admitted projects has no pools. */
  pools: Pool[];
  causes: ExclusionCause[];
}

/** What the committee's report adds to a list. Only staff read it. */
export interface ListMinutes {
  committee: CommitteeMember[];
  /** In Spanish: moves of credit, and readings that were waived. */
  decisions: string[];
  alegaciones: { registryNumber: number; title: string; upheld: boolean; answer: string }[];
  meeting?: Meeting;
  /** For a final list with no session of its own: the one behind the provisional list. */
  earlierMeeting?: Pick<Meeting, 'heldOn' | 'place'>;
  /** The release's lists have none, and are drawn with no template. */
  papers?: ListPapers;
}

/** All that a list's documents take from its call, as it stood when the list was published. */
export interface ListPapers {
  stationery: Stationery;
  /** The call's variables. */
  values: Record<string, string>;
  templates: { lista: string; acta: string };
}

export function hasMerits(rows: readonly ListRow[]): boolean {
  return rows.some(({ merits }) => merits !== undefined);
}
