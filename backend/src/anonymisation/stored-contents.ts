// The rows whose JSON has to be read in order to be anonymised.
import { Any, type EntityManager } from 'typeorm';
import { CommitteeMeeting } from '#model/committee/meeting.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { fieldsOf, type FormDefinition } from '#model/convocatorias/form';
import { Certificate } from '#model/ejecucion/certificate.entity';
import { ProjectChange } from '#model/ejecucion/change.entity';
import { Filing } from '#model/filings/filing.entity';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { Project } from '#model/proyectos/project.entity';
import { WorkingCopy } from '#model/proyectos/working-copy.entity';
import { ListEntry, PublishedList } from '#model/resoluciones/published-list.entity';
import { digestOf } from '#platform/keys/digest';
import { versionDigest } from '#proyectos/versions.service';
import {
  type Pseudonyms,
  scrubbedAnswers,
  scrubbedCertificate,
  scrubbedChange,
  scrubbedCommittee,
  scrubbedContent,
  scrubbedDetail,
  scrubbedMeeting,
  scrubbedMinutes,
  scrubbedRow,
} from './scrubbing.js';

/** An application can hold a megabyte, in each of its versions. */
const PROJECTS_AT_ONCE = 20;

export async function scrubContents(
  tx: EntityManager,
  { id: convocatoriaId, committee }: Convocatoria,
  names: Pseudonyms,
): Promise<void> {
  await tx.update(Convocatoria, convocatoriaId, { committee: scrubbedCommittee(committee) });
  for (const { kind, meeting } of await tx.findBy(CommitteeMeeting, { convocatoriaId }))
    await tx.update(
      CommitteeMeeting,
      { convocatoriaId, kind },
      { meeting: scrubbedMeeting(meeting) },
    );
  for (const { id, minutes } of await tx.findBy(PublishedList, { convocatoriaId }))
    await tx.update(PublishedList, id, { minutes: scrubbedMinutes(minutes) });
  const projects = await tx.find(Project, { select: { id: true }, where: { convocatoriaId } });
  while (projects.length > 0) {
    const ids = projects.splice(0, PROJECTS_AT_ONCE).map(({ id }) => id);
    await scrubProjects(tx, ids, names);
  }
}

/** A digest of what is gone would let a guess at it be checked, so each is made again. */
async function scrubProjects(tx: EntityManager, ids: number[], names: Pseudonyms): Promise<void> {
  const where = { projectId: Any(ids) };
  const withForm = { where, relations: { formVersion: true } };
  for (const copy of await tx.find(WorkingCopy, withForm))
    await tx.update(
      WorkingCopy,
      copy.projectId,
      scrubbedContent(copy.formVersion.definition, copy, names),
    );

  const forms = new Map<number, FormDefinition>();
  for (const version of await tx.find(ProjectVersion, { ...withForm, order: { id: 'ASC' } })) {
    const content = scrubbedContent(version.formVersion.definition, version, names);
    await tx.update(ProjectVersion, version.id, { ...content, digest: versionDigest(content, []) });
    forms.set(version.projectId, version.formVersion.definition);
  }
  const formOf = (projectId: number): FormDefinition => forms.get(projectId) as FormDefinition;

  for (const { id, form, ...filing } of await tx.findBy(Filing, where)) {
    const answers = scrubbedAnswers(fieldsOf(form), filing.answers);
    await tx.update(Filing, id, { answers, digest: digestOf({ answers, files: [] }) });
  }
  for (const { listId, projectId, row, detail } of await tx.findBy(ListEntry, where))
    await tx.update(
      ListEntry,
      { listId, projectId },
      { row: scrubbedRow(row), detail: scrubbedDetail(detail, row) },
    );
  for (const { id, projectId, details } of await tx.findBy(ProjectChange, where))
    await tx.update(ProjectChange, id, {
      details: scrubbedChange(formOf(projectId), details, names),
    });
  for (const { id, projectId, content: issued } of await tx.findBy(Certificate, where)) {
    const content = scrubbedCertificate(formOf(projectId), issued);
    await tx.update(Certificate, id, { content, digest: digestOf(content) });
  }
}
