import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ConvocatoriaTransitions } from '#convocatorias/convocatoria-transitions.service';
import { ConvocatoriasService } from '#convocatorias/convocatorias.service';
import { ProjectTypesService } from '#convocatorias/project-types.service';
import { RubricEditing } from '#convocatorias/rubrics/rubric-editing.service';
import { EndorsementAnswers } from '#endorsements/answers.service';
import { HeadsService } from '#heads/heads.service';
import { MeritValidations } from '#merits/validation.service';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import type { EndorsementKind } from '#model/endorsements/endorsement.lifecycle';
import { Calendar } from '#model/master-records/calendar.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { addDays } from '#platform/clock/days';
import { DraftsService } from '#proyectos/drafts.service';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { SampleCast } from './sample-cast.js';
import { sampleContent, sampleTeam } from './sample-content.js';
import { sampleConvocatoria } from './sample-convocatorias.js';
import { SAMPLE_IDEAS, type SampleIdea } from './sample-ideas.js';
import { SampleOfficial } from './sample-official.service.js';
import { SAMPLE_HEAD } from './sample-people.js';
import { moneylessProjectType, rubricWithMerits, ruledProjectType } from './sample-rules.js';
import { type SampleProject, SampleSteps } from './sample-steps.service.js';

interface Story {
  owner: string;
  /** Indexes into the sample centres. */
  partners: number[];
  company: string;
  /** Who has not said yes. Everybody else has, on paper. */
  waiting?: EndorsementKind[];
  refusing?: EndorsementKind;
  merits?: 'pending' | 'corrected';
  /** It has a subsanación whose notice nobody has opened. */
  unopened?: true;
}

/** The sample head's centre leads the first and joins the second. */
const STORIES: Story[] = [
  {
    owner: 'presentador',
    partners: [5],
    company: 'Astilleros del Sureste, S. L.',
    waiting: ['leadCenter', 'member'],
  },
  {
    owner: 'presentador2',
    partners: [0],
    company: 'Bodegas Medianías, S. C.',
    waiting: ['partnerCenter'],
  },
  {
    owner: 'docente6',
    partners: [1, 2, 4, 6],
    company: 'Miel de Palma Gomera, S. L.',
    merits: 'pending',
  },
  {
    owner: 'docente3',
    partners: [3],
    company: 'Salinas del Janubio Chico, S. A.',
    merits: 'corrected',
  },
  {
    owner: 'docente5',
    partners: [7],
    company: 'Quesería La Cumbre, S. L.',
    refusing: 'partnerCenter',
    unopened: true,
  },
];

/** The one sample call that has limits, endorsements, merits, and terms that run from access. */
@Injectable()
export class SampleRuledConvocatoria {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly heads: HeadsService,
    private readonly convocatorias: ConvocatoriasService,
    private readonly transitions: ConvocatoriaTransitions,
    private readonly rubrics: RubricEditing,
    private readonly types: ProjectTypesService,
    private readonly drafts: DraftsService,
    private readonly workingCopy: WorkingCopyService,
    private readonly steps: SampleSteps,
    private readonly endorsements: EndorsementAnswers,
    private readonly merits: MeritValidations,
    private readonly official: SampleOfficial,
  ) {}

  async make(cast: SampleCast): Promise<void> {
    const today = this.clock.dayOf(this.clock.now());
    const centers = await this.db.find(EducationalCenter, { order: { code: 'ASC' } });
    const calendar = await this.db.findOneByOrFail(Calendar, { name: 'Canarias' });
    cast.goBack(13);
    await this.heads.create(cast.as('coordinador'), {
      centerId: centers[SAMPLE_HEAD.center ?? 0]?.id ?? 0,
      userId: cast.idOf(SAMPLE_HEAD.username),
      startsOn: addDays(today, -400),
      endsOn: null,
    });
    const id = await this.convocatorias.create(cast.as('administrador'), {
      ...sampleConvocatoria({
        title: 'Aula y empresa',
        ...{ opensOn: addDays(today, -12), closesOn: addDays(today, 30), calendarId: calendar.id },
        ...{ credit: 1_500_000, blindReview: false, alegacionDays: 10 },
      }),
      termsFrom: 'acceso',
    });
    await this.official.setUp(cast, id);
    const rubricId = await this.rubrics.create(cast.as('administrador'), rubricWithMerits(id));
    const typeId = await this.types.create(
      cast.as('administrador'),
      id,
      ruledProjectType(rubricId),
    );
    await this.types.create(cast.as('administrador'), id, moneylessProjectType(rubricId));
    await this.transitions.publish(cast.as('administrador'), id);

    for (const [index, story] of STORIES.entries()) {
      cast.goBack(6);
      const partnerIds = story.partners.map((place) => centers[place]?.id ?? 0);
      await this.settle(cast, await this.submit(cast, typeId, story, partnerIds, index), story);
    }
  }

  private async submit(
    cast: SampleCast,
    projectTypeId: number,
    { owner, company }: Story,
    partnerIds: number[],
    index: number,
  ): Promise<SampleProject> {
    const idea = SAMPLE_IDEAS[index + 4] as SampleIdea;
    const actor = cast.as('presentador', owner);
    const id = await this.drafts.create(actor, {
      projectTypeId,
      title: `${idea.title}, con empresa`,
    });
    const line = { units: 1, taxRate: 7 };
    await this.workingCopy.save(actor, id, {
      version: 1,
      familyIds: [(await this.db.findOneByOrFail(ProfessionalFamily, { code: idea.family })).id],
      answers: sampleContent(idea, index, this.clock.dayOf(actor.at)).answers,
      team: sampleTeam(await this.db.findOneByOrFail(User, { id: actor.userId })),
      partners: [
        ...partnerIds.map((centerId, place) => ({
          id: `c${place}`,
          kind: 'center' as const,
          centerId,
          name: '',
          taxId: '',
        })),
        {
          id: 'e1',
          kind: 'company',
          centerId: null,
          name: company,
          taxId: '',
          email: `empresa${index + 1}@example.org`,
        },
      ],
      budget: [
        {
          ...line,
          id: 'g1',
          sectionId: 'equipamiento',
          concept: idea.equipment,
          unitPrice: 240_000 + 7500 * index,
        },
        ...partnerIds.map((_centerId, place) => ({
          ...line,
          id: `s${place}`,
          sectionId: 'fungible',
          concept: 'Material para sus prácticas',
          unitPrice: 60_000,
          partnerId: `c${place}`,
        })),
      ],
    });
    await this.steps.submit(cast, { id, owner });
    return { id, owner };
  }

  private async settle(
    cast: SampleCast,
    project: SampleProject,
    { waiting = [], refusing, merits, unopened }: Story,
  ): Promise<void> {
    cast.wait(2);
    for (const { id, kind, name } of await this.db.find(Endorsement, {
      where: { projectId: project.id, status: 'pendiente' },
      order: { id: 'ASC' },
    })) {
      if (waiting.includes(kind)) continue;
      await this.endorsements.record(cast.as('coordinador'), id, {
        granted: kind !== refusing,
        signedBy: {
          member: name,
          company: 'La gerencia',
          leadCenter: 'La dirección',
          partnerCenter: 'La dirección',
        }[kind],
        reason: 'Este curso el centro no puede asumir otro proyecto.',
      });
    }
    if (unopened) await this.steps.askForDocument(cast, project);
    if (!merits) return;
    await this.steps.admit(cast, project);
    if (merits === 'corrected')
      await this.merits.validate(cast.as('coordinador'), project.id, [
        {
          meritId: 'empresas',
          points: 0,
          reason: 'La empresa solo vende el equipamiento: no colabora en el proyecto.',
        },
      ]);
  }
}
