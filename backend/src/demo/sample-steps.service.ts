import { Injectable } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import { AssignmentService } from '#evaluations/assignment/assignment.service';
import { ScoringService } from '#evaluations/scoring.service';
import { FilesService } from '#files/files.service';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { Reason } from '#model/master-records/reason.entity';
import type { Partner, TeamMember } from '#model/proyectos/content';
import { SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';
import { User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { AdmissionService } from '#proyectos/admission/admission.service';
import { AttachmentsService } from '#proyectos/attachments.service';
import type { SaveProjectDto } from '#proyectos/content/content-changes.dto';
import { workingCopyOf } from '#proyectos/content/stored-content';
import { DraftsService } from '#proyectos/drafts.service';
import { CoauthorsService } from '#proyectos/people/coauthors.service';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { SubmissionService } from '#proyectos/submission.service';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { AnswersService } from '#subsanaciones/answers.service';
import { RequestsService } from '#subsanaciones/request/requests.service';
import type { SampleCast } from './sample-cast.js';
import {
  sampleContent,
  sampleIndicators,
  samplePdf,
  sampleReading,
  sampleTeam,
} from './sample-content.js';
import type { SampleIdea } from './sample-ideas.js';
import { samplePicture } from './sample-pictures.js';

const COMPANY: Partner = {
  id: 'e1',
  kind: 'company',
  centerId: null,
  name: 'Talleres Alisio Sur, S. L.',
  taxId: '',
};

export interface SampleProject {
  id: number;
  owner: string;
}

/** Takes sample projects through the procedure with the same services that the API uses. */
@Injectable()
export class SampleSteps {
  constructor(
    private readonly db: EntityManager,
    private readonly files: FilesService,
    private readonly drafts: DraftsService,
    private readonly workingCopy: WorkingCopyService,
    private readonly attachments: AttachmentsService,
    private readonly coauthors: CoauthorsService,
    private readonly clock: Clock,
    private readonly submission: SubmissionService,
    private readonly transitions: ProjectTransitions,
    private readonly admission: AdmissionService,
    private readonly requesting: RequestsService,
    private readonly answers: AnswersService,
    private readonly assignment: AssignmentService,
    private readonly scoring: ScoringService,
  ) {}

  async draft(
    cast: SampleCast,
    owner: string,
    projectTypeId: number,
    idea: SampleIdea,
    complete = true,
    seed?: number,
  ): Promise<SampleProject> {
    const actor = cast.as('presentador', owner);
    const id = await this.drafts.create(actor, { projectTypeId, title: idea.title });
    const family = await this.db.findOneByOrFail(ProfessionalFamily, {
      code: idea.family,
    });
    const { answers, budget } = sampleContent(idea, seed ?? id, this.clock.dayOf(actor.at));
    const team = sampleTeam(await this.db.findOneByOrFail(User, { id: actor.userId }));
    const changes: SaveProjectDto = { version: 1, familyIds: [family.id], answers, team };
    const attach = async (name: string): Promise<number> =>
      (
        await this.attachments.attach(actor, id, () =>
          this.files.save(`${name}.pdf`, [samplePdf(`${name}: ${idea.title}`)]),
        )
      ).id;

    if (complete)
      Object.assign(changes, {
        budget,
        documents: { memoria: { main: await attach('Memoria técnica') } },
      });
    const partners: Partner[] = [];
    const form = (await workingCopyOf(this.db, id)).formVersion.definition;
    if (complete && form.minPartnerCenters > 0) {
      const [partner] = await this.db.find(EducationalCenter, {
        where: { id: Not(team[0]?.centerId ?? 0) },
        order: { code: 'ASC' },
      });
      partners.push({
        id: 'c1',
        kind: 'center',
        centerId: partner?.id ?? null,
        name: '',
        taxId: '',
      });
    }
    if (complete && (id % 4 === 0 || form.minPartnerCompanies > 0)) partners.push(COMPANY);
    const letters: Record<string, number> = {};
    for (const partner of partners) letters[partner.id] = await attach('Carta de compromiso');
    if (partners.length > 0)
      Object.assign(changes, {
        partners,
        documents: { ...changes.documents, compromiso: letters },
      });
    await this.workingCopy.save(actor, id, changes);
    return { id, owner };
  }

  async illustrate(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    const actor = cast.as('presentador', owner);
    const picture = await this.attachments.attach(actor, id, async () =>
      this.files.save('imagen.jpg', [await samplePicture('⚙️', 200, 0)]),
    );
    const { version, answers } = await workingCopyOf(this.db, id);
    const objetivos = `${answers.objetivos as string}\n\n${sampleIndicators(picture.id)}`;
    await this.workingCopy.save(actor, id, { version, answers: { objetivos } });
  }

  async share(cast: SampleCast, { id, owner }: SampleProject, coauthor: string): Promise<void> {
    await this.coauthors.add(cast.as('presentador', owner), id, {
      email: `${coauthor}@example.org`,
    });
  }

  /** A co-author rewrites the summary and its owner recovers it, which gives the draft a history. */
  async rewrite(cast: SampleCast, { id, owner }: SampleProject, coauthor: string): Promise<void> {
    const { version, answers } = await workingCopyOf(this.db, id);
    await this.workingCopy.save(cast.as('presentador', coauthor), id, {
      version,
      answers: { resumen: 'Haremos una réplica virtual del taller para practicar sin riesgos.' },
    });
    await this.workingCopy.save(cast.as('presentador', owner), id, {
      version: version + 1,
      answers,
    });
  }

  /** A second version, which names another account in the team. */
  async enlist(cast: SampleCast, project: SampleProject, username: string): Promise<void> {
    const { team, version } = await workingCopyOf(this.db, project.id);
    const [member] = sampleTeam(await this.db.findOneByOrFail(User, { username })) as [TeamMember];
    await this.workingCopy.save(cast.as('presentador', project.owner), project.id, {
      version,
      team: [...team, { ...member, id: 'p3', role: 'docente' }],
    });
    await this.submit(cast, project);
  }

  withdraw(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    return this.transitions.withdraw(cast.as('presentador', owner), id);
  }

  async submit(cast: SampleCast, { id, owner }: SampleProject): Promise<void> {
    await this.submission.submit(cast.as('presentador', owner), id);
  }

  admit(cast: SampleCast, { id }: SampleProject): Promise<void> {
    return this.admission.admit(cast.as('coordinador'), id);
  }

  async exclude(cast: SampleCast, { id }: SampleProject): Promise<void> {
    const reason = await this.db.findOneOrFail(Reason, {
      where: { kind: 'exclusion' },
      order: { code: 'ASC' },
    });
    await this.admission.exclude(cast.as('coordinador'), id, { reasonIds: [reason.id] });
  }

  /** A request for a new document. */
  async askForDocument(cast: SampleCast, { id: projectId }: SampleProject): Promise<void> {
    const items = [
      {
        target: 'document',
        title: 'Acuerdo del consejo escolar',
        message: 'Falta el certificado del acuerdo que aprueba el proyecto.',
      },
    ];
    await this.requesting.request(cast.as('coordinador'), { projectId, items });
  }

  /** Asks for the objectives again, and takes the request as far as told. */
  async correct(
    cast: SampleCast,
    { id, owner }: SampleProject,
    until: 'pendiente' | 'respondida' | 'verificada',
    daysToAnswer = 0,
  ): Promise<void> {
    const message =
      'Los objetivos no dicen cómo se medirán. Añade al menos un indicador con su meta.';
    const items = [{ target: 'field:objetivos', message }];
    const requestId = await this.requesting.request(cast.as('coordinador'), {
      projectId: id,
      items,
    });
    if (until === 'pendiente') return;
    cast.wait(daysToAnswer);
    const objetivos =
      '1. Poner en marcha un prototipo antes de marzo y usarlo en 20 sesiones de taller.\n' +
      '2. Integrarlo en tres módulos del ciclo, con sus situaciones de aprendizaje.\n' +
      '3. Publicar una guía que prueben al menos dos centros.';
    await this.workingCopy.save(cast.as('presentador', owner), id, {
      version: 2,
      answers: { objetivos },
    });
    await this.answers.respond(cast.as('presentador', owner), requestId);
    if (until === 'respondida') return;
    cast.wait(Math.floor(daysToAnswer / 4));
    const item = await this.db.findOneByOrFail(SubsanacionItem, {
      subsanacionId: requestId,
    });
    await this.answers.verify(cast.as('coordinador'), requestId, {
      items: [{ itemId: item.id, accepted: true }],
    });
  }

  /** Seats each reader, and sends a reading of that quality for those who have one. */
  async evaluate(
    cast: SampleCast,
    { id: projectId }: SampleProject,
    readers: Record<string, number | null>,
  ): Promise<void> {
    const evaluatorIds = Object.keys(readers).map((username) => cast.idOf(username));
    await this.assignment.assign(cast.as('coordinador'), { projectId, evaluatorIds });
    for (const [username, quality] of Object.entries(readers)) {
      if (quality === null) continue;
      const actor = cast.as(username === 'corrector' ? 'corrector' : 'evaluador', username);
      const { id } = await this.db.findOneByOrFail(Evaluation, {
        projectId,
        evaluatorId: actor.userId,
      });
      await this.scoring.confirm(actor, id);
      await this.scoring.save(actor, id, { version: 1, ...sampleReading(quality, id) });
      await this.scoring.send(actor, id);
    }
  }
}
