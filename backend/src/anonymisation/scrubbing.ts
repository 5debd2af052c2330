// What is left of each kind of content. Free text can name anybody, so none of it is trusted.
import { OWNERS_ROLE } from '#ejecucion/certificates/holders';
import { rulesOf } from '#model/convocatorias/field-types';
import { fieldsOf, type FormDefinition, type FormField } from '#model/convocatorias/form';
import type { CommitteeMember } from '#model/convocatorias/convocatoria.entity';
import type { Meeting } from '#model/committee/meeting.entity';
import type { CertificateContent } from '#model/ejecucion/certificate.entity';
import type { ChangeDetails } from '#model/ejecucion/change.entity';
import {
  type Answer,
  type Answers,
  type Cell,
  type Partner,
  type ProjectContent,
  rowsOf,
  type TeamMember,
} from '#model/proyectos/content';
import type { ListMinutes, ListRow, RowDetail } from '#model/resoluciones/list-content';
import { plainTaxId } from '#platform/text/tax-id';

export const ERASED = '[Anonimizado]';
export const NOBODY = { firstName: 'Persona', lastName: 'anonimizada' };
export const NO_NAME = `${NOBODY.firstName} ${NOBODY.lastName}`;

/** One person is always given the same stand-in, so that whatever counts people stays right. */
export interface Pseudonyms {
  email(real: string): string;
  userId(real: number): number;
}

const erased = (text: string): string => text && ERASED;

/** A company's CIF starts with one of these letters. Any other tax id is a person's. */
const isCompanyId = (taxId: string): boolean => /^[A-HJNP-SUVW]/.test(plainTaxId(taxId));

function scrubbedAnswer(field: FormField, answer: Answer): Answer | undefined {
  const { holds, isProse, identifies, pointsAt, fixedColumns } = rulesOf(field);
  if (isProse) return answer && ERASED;
  if (pointsAt) return pointsAt === 'file' ? undefined : answer;
  if (identifies || field.identifying) return undefined;
  if (holds !== 'rows') return answer;
  const columns = fixedColumns ?? field.columns ?? [];
  return rowsOf(answer).map(({ id, cells }) => ({
    id,
    cells: scrubbedAnswers(columns, cells) as Record<string, Cell>,
  }));
}

export function scrubbedAnswers(fields: readonly FormField[], answers: Answers): Answers {
  const kept = fields.map((field) => {
    const answer = answers[field.id];
    return [field.id, answer === undefined ? undefined : scrubbedAnswer(field, answer)] as const;
  });
  return Object.fromEntries(kept.filter((pair): pair is [string, Answer] => pair[1] !== undefined));
}

/** A role is the form's own word, or else whatever was typed. */
function scrubbedMember<Member extends Omit<TeamMember, 'id'>>(
  { teamRoles }: FormDefinition,
  member: Member,
  names: Pseudonyms,
): Member {
  const role = teamRoles.some(({ id }) => id === member.role) ? member.role : erased(member.role);
  return { ...member, name: NO_NAME, email: names.email(member.email), taxId: '', role };
}

function scrubbedPartner({ id, kind, centerId, name, taxId }: Partner): Partner {
  return { id, kind, centerId, name: isCompanyId(taxId) ? name : erased(name), taxId: '' };
}

export function scrubbedContent(
  form: FormDefinition,
  content: ProjectContent,
  names: Pseudonyms,
): ProjectContent {
  return {
    ...{ title: content.title, centerId: content.centerId, familyIds: content.familyIds },
    answers: scrubbedAnswers(fieldsOf(form), content.answers),
    team: content.team.map((member) => scrubbedMember(form, member, names)),
    partners: content.partners.map(scrubbedPartner),
    budget: content.budget.map((line) => ({ ...line, concept: erased(line.concept) })),
    documents: {},
    requestedDocuments: content.requestedDocuments.map(({ id }) => ({ id, title: ERASED })),
  };
}

export function scrubbedChange(
  form: FormDefinition,
  details: ChangeDetails,
  names: Pseudonyms,
): ChangeDetails {
  if (details.kind === 'responsable') {
    const { ownerId, formerOwnerId } = details;
    return {
      ...details,
      ownerId: names.userId(ownerId),
      formerOwnerId: names.userId(formerOwnerId),
    };
  }
  if (details.kind !== 'equipo') return details;
  const { leaves, joins } = details;
  const stintKey = leaves?.stintKey.replace(/(?<=:).*/s, (email) => names.email(email)) ?? '';
  return {
    kind: 'equipo',
    leaves: leaves && { ...leaves, stintKey, name: NO_NAME },
    joins: joins && scrubbedMember(form, joins, names),
  };
}

export function scrubbedCertificate(
  { teamRoles }: FormDefinition,
  { paper, role, ...content }: CertificateContent,
): CertificateContent {
  const isFormsOwn = role === OWNERS_ROLE || teamRoles.some(({ title }) => title === role);
  return {
    ...{ ...content, name: NO_NAME, taxId: '', role: isFormsOwn ? role : ERASED },
    ...(paper && { paper: { ...paper, values: { ...paper.values, responsable: NO_NAME } } }),
  };
}

export function scrubbedRow(row: ListRow): ListRow {
  return { ...row, owner: NO_NAME, ownerTaxId: '', remark: row.remark && ERASED };
}

/** Once an award has been changed, its explanation is the remark that was typed for it. */
export function scrubbedDetail(detail: RowDetail, { remark }: ListRow): RowDetail {
  return {
    ...detail,
    explanation: remark?.includes(detail.explanation) ? ERASED : detail.explanation,
    criteria: detail.criteria.map((criterion) => ({ ...criterion, comments: [] })),
    merits: detail.merits?.map(({ correction, ...merit }) => ({
      ...merit,
      basis: erased(merit.basis),
      correction: correction && { ...correction, reason: ERASED },
    })),
    struckLines: detail.struckLines.map(({ amount }) => ({
      amount,
      concept: ERASED,
      reason: ERASED,
    })),
    committeeReason: detail.committeeReason && ERASED,
    conditions: detail.conditions && ERASED,
  };
}

export function scrubbedCommittee(members: readonly CommitteeMember[]): CommitteeMember[] {
  return members.map(({ position }) => ({ name: NO_NAME, position }));
}

export function scrubbedMeeting(meeting: Meeting): Meeting {
  return {
    ...meeting,
    attendance: meeting.attendance.map(({ position, present }) => ({
      name: NO_NAME,
      position,
      present,
    })),
    abstentions: meeting.abstentions.map(() => ({ name: NO_NAME, matter: ERASED })),
    agreements: erased(meeting.agreements),
  };
}

export function scrubbedMinutes(minutes: ListMinutes): ListMinutes {
  return {
    ...minutes,
    committee: scrubbedCommittee(minutes.committee),
    decisions: minutes.decisions.map(erased),
    alegaciones: minutes.alegaciones.map((alegacion) => ({ ...alegacion, answer: ERASED })),
    meeting: minutes.meeting && scrubbedMeeting(minutes.meeting),
  };
}
