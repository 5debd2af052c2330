import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { ApiTokens } from '#account/tokens/api-tokens.service';
import { ConvocatoriaFilesService } from '#convocatorias/convocatoria-files.service';
import { ConvocatoriaTransitions } from '#convocatorias/convocatoria-transitions.service';
import { ConvocatoriasService } from '#convocatorias/convocatorias.service';
import { ProjectTypesService } from '#convocatorias/project-types.service';
import { RubricEditing } from '#convocatorias/rubrics/rubric-editing.service';
import { RubricsService } from '#convocatorias/rubrics/rubrics.service';
import type { FileDto } from '#files/file.dto';
import { FilesService } from '#files/files.service';
import { HolidayImport } from '#master-records/calendars/holiday-import.service';
import { CENTER_TABLE } from '#master-records/centers/center-table';
import { RecordTransfer } from '#master-records/record-transfer.service';
import type { ConvocatoriaFileKind } from '#model/convocatorias/convocatoria-file.entity';
import { Calendar } from '#model/master-records/calendar.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { readSettings } from '#model/settings/settings';
import { Clock } from '#platform/clock/clock';
import { addDays, yearOf } from '#platform/clock/days';
import { lockExclusive } from '#platform/database/locks';
import { migrate } from '#platform/database/open-database';
import { found } from '#platform/http/api-error';
import { Keys } from '#platform/keys/keys';
import { SettingsService } from '#settings/settings.service';
import { writeSettings } from '#settings/write-settings';
import { RegistrationCodes } from '#users/codes/registration-codes.service';
import { createUser } from '#users/create-user';
import { InvitationsService } from '#users/invitations.service';
import { hashPassword } from '#users/passwords';
import { UserAdministration } from '#users/user-administration.service';
import { DeadlineJob } from '#work/deadline-job';
import { sampleBasesPdf } from './sample-bases.js';
import { SampleCast } from './sample-cast.js';
import { SampleChats } from './sample-chats.service.js';
import { samplePdf } from './sample-content.js';
import {
  levelledRubric,
  networkProjectType,
  sampleConvocatoria,
  sampleProjectType,
} from './sample-convocatorias.js';
import {
  type SampleConvocatoria,
  tellPastConvocatoria,
  tellProvisionalConvocatoria,
  tellResolvedConvocatoria,
} from './sample-endings.js';
import { SampleExecution } from './sample-execution.service.js';
import { SampleNetwork } from './sample-network.service.js';
import { SampleOfficial } from './sample-official.service.js';
import { SampleOutcomes } from './sample-outcomes.service.js';
import {
  DEMO_ACCOUNTS,
  DEMO_PASSWORD,
  OTHER_TEACHERS,
  SAMPLE_CENTERS_CSV,
  SAMPLE_HEAD,
  SAMPLE_MEMBER,
  TWIN_TEACHER,
  UNCONFIRMED_TEACHER,
} from './sample-people.js';
import { makeSampleWebhook } from './sample-webhook.js';
import { SampleRuledConvocatoria } from './sample-ruled-convocatoria.service.js';
import { SampleSteps } from './sample-steps.service.js';
import { tellClosedConvocatoria, tellOpenConvocatoria } from './sample-stories.js';

interface ConvocatoriaPlan {
  title: string;
  euros: number;
  /** Its first and last day, counted from today. */
  days: [opens: number, closes: number];
  published: boolean;
  /** It has a second type, which needs partners. */
  inNetwork?: true;
  /** That type's own share of the credit. */
  networkEuros?: number;
  blind?: true;
  alegacionDays?: number;
  /** Its justification is due so many days later than usual, and its execution ends half as many later. */
  lateBy?: number;
}

@Injectable()
export class SampleData {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly keys: Keys,
    private readonly settings: SettingsService,
    private readonly records: RecordTransfer,
    private readonly holidays: HolidayImport,
    private readonly convocatorias: ConvocatoriasService,
    private readonly convocatoriaTransitions: ConvocatoriaTransitions,
    private readonly convocatoriaFiles: ConvocatoriaFilesService,
    private readonly files: FilesService,
    private readonly types: ProjectTypesService,
    private readonly rubrics: RubricsService,
    private readonly rubricEditing: RubricEditing,
    private readonly steps: SampleSteps,
    private readonly outcomes: SampleOutcomes,
    private readonly official: SampleOfficial,
    private readonly tokens: ApiTokens,
    private readonly chats: SampleChats,
    private readonly ruled: SampleRuledConvocatoria,
    private readonly execution: SampleExecution,
    private readonly network: SampleNetwork,
    private readonly job: DeadlineJob,
    private readonly codes: RegistrationCodes,
    private readonly invitations: InvitationsService,
    private readonly administration: UserAdministration,
  ) {}

  /** Makes the sample data once. A run that was cut short is thrown away and made again. */
  async ensure(onStart?: () => void): Promise<void> {
    // This transaction only holds the lock; each step of the story has its own.
    await this.db.transaction(async (lock) => {
      await lockExclusive(lock, 'sampleData');
      const { sampleData } = await readSettings(this.db);
      if (sampleData === 'complete') return;
      onStart?.();
      if (sampleData === 'partial') await this.startOver();
      await writeSettings(this.db, {
        sampleData: 'partial',
        keyFingerprint: this.keys.fingerprint,
      });
      await this.make();
      await this.job.runNow();
      await writeSettings(this.db, { sampleData: 'complete' });
    });
    await this.settings.reload();
  }

  private async startOver(): Promise<void> {
    await this.db.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    await migrate(this.db.dataSource);
  }

  private async make(): Promise<void> {
    const cast = new SampleCast(this.clock.now());
    await this.makePeople(cast);
    await this.makeAccountsInProgress(cast);
    await makeSampleWebhook(this.db, this.keys);
    await this.importTownCalendar(cast);
    await this.rubricEditing.create(cast.as('administrador'), levelledRubric());
    const bases = await sampleBasesPdf();
    const convocatoria = (plan: ConvocatoriaPlan): Promise<SampleConvocatoria> =>
      this.makeConvocatoria(cast, bases, plan);
    const closed = await convocatoria({
      title: 'Proyectos de innovación con empresas',
      euros: 90_000,
      days: [-50, -21],
      inNetwork: true,
      published: true,
    });
    await tellClosedConvocatoria(this.steps, cast, closed);
    const open = await convocatoria({
      title: 'Innovación aplicada en el aula y el taller',
      euros: 120_000,
      days: [-10, 20],
      inNetwork: true,
      blind: true,
      published: true,
    });
    await tellOpenConvocatoria(this.steps, cast, open.typeId);
    await convocatoria({
      title: 'Convocatoria de prácticas',
      euros: 20_000,
      days: [-2, 60],
      alegacionDays: 0,
      published: true,
    });
    await convocatoria({
      title: 'Aulas de emprendimiento',
      euros: 60_000,
      days: [40, 70],
      published: false,
    });

    const tellers = { cast, steps: this.steps, outcomes: this.outcomes, official: this.official };
    const provisional = await convocatoria({
      title: 'Sostenibilidad en los talleres',
      euros: 22_000,
      days: [-80, -55],
      inNetwork: true,
      networkEuros: 2000,
      published: true,
    });
    await tellProvisionalConvocatoria(tellers, provisional);
    const resolved = await convocatoria({
      title: 'Primeros retos de la red',
      euros: 25_000,
      days: [-350, -320],
      published: true,
    });
    await tellResolvedConvocatoria(tellers, resolved);
    await this.ruled.make(cast);
    await this.execution.tell(
      tellers,
      await convocatoria({
        title: 'Redes de centros',
        euros: 18_000,
        days: [-385, -365],
        lateBy: 70,
        alegacionDays: 0,
        published: true,
      }),
    );
    const past = await convocatoria({
      title: 'Semillero de proyectos',
      euros: 80_000,
      days: [-790, -760],
      alegacionDays: 0,
      published: true,
    });
    await tellPastConvocatoria(tellers, past);
    await this.convocatoriaTransitions.archive(cast.as('administrador'), past.id);
    await this.network.make(cast, open.id, closed.id);
    await this.chats.make(cast);
  }

  /** This gives the sample calendars a town, and a change that can be undone. */
  private async importTownCalendar(cast: SampleCast): Promise<void> {
    const day = `${yearOf(this.clock.dayOf(this.clock.now()))}-09-14`;
    const csv = `Calendario;Fecha;Nombre;Depende de\nLa Laguna;${day};Santísimo Cristo;Tenerife`;
    await this.holidays.import(cast.as('administrador'), { file: Buffer.from(csv), options: {} });
  }

  private async makePeople(cast: SampleCast): Promise<void> {
    const shared = { passwordHash: await hashPassword(DEMO_PASSWORD), createdAt: this.clock.now() };
    let centers: EducationalCenter[] = [];
    cast.goBack(60);
    for (const { roles, center, ...names } of [
      ...DEMO_ACCOUNTS,
      ...OTHER_TEACHERS,
      TWIN_TEACHER,
      SAMPLE_HEAD,
      SAMPLE_MEMBER,
    ]) {
      const educationalCenterId = center === undefined ? null : centers[center]?.id;
      const details = {
        ...shared,
        phone: '600 000 000',
        emailStatus:
          names.username === UNCONFIRMED_TEACHER ? ('changed' as const) : ('verified' as const),
        educationalCenterId,
        email: `${names.username}@example.org`,
        ...names,
      };
      cast.add(names.username, await this.db.transaction((tx) => createUser(tx, details, roles)));
      // The administrador comes first, and imports the centres that the others belong to.
      if (centers.length === 0) {
        await this.records.import(cast.as('administrador'), CENTER_TABLE, {
          file: Buffer.from(SAMPLE_CENTERS_CSV),
          options: {},
        });
        centers = await this.db.find(EducationalCenter, { order: { code: 'ASC' } });
      }
    }
  }

  /** A registration code, an API token, an invitation that is waiting, and an evaluator's families. */
  private async makeAccountsInProgress(cast: SampleCast): Promise<void> {
    cast.goBack(2);
    const expiresOn = addDays(this.clock.dayOf(this.clock.now()), 60);
    await this.codes.create(cast.as('coordinador'), {
      label: 'Profesorado de la red',
      role: 'presentador',
      maxUses: 200,
      expiresOn,
    });
    await this.tokens.create(cast.as('administrador'), {
      ...{ name: 'Cuadro de mando de la red', role: 'administrador', readOnly: true, expiresOn },
      currentPassword: DEMO_PASSWORD,
    });
    await this.invitations.invite(cast.as('coordinador'), {
      firstName: 'Saray',
      lastName: 'Montesdeoca Gil',
      email: 'invitada@example.org',
      roles: ['evaluador'],
    });
    const families = await this.db.findBy(ProfessionalFamily, {
      code: In(['ELE', 'FME', 'IFC']),
    });
    await this.administration.update(cast.as('coordinador'), cast.idOf('evaluador'), {
      expertiseFamilyIds: families.map(({ id }) => id),
    });
  }

  private async makeConvocatoria(
    cast: SampleCast,
    bases: Buffer,
    {
      title,
      euros,
      days,
      published,
      inNetwork,
      networkEuros,
      blind,
      alegacionDays = 10,
      lateBy,
    }: ConvocatoriaPlan,
  ): Promise<SampleConvocatoria> {
    const [opensOn = null, closesOn = null] = days.map((day) =>
      addDays(this.clock.dayOf(this.clock.now()), day),
    );
    const calendar = await this.db.findOneByOrFail(Calendar, { name: 'Canarias' });
    const rubric = found((await this.rubrics.list(cast.as('administrador')))[0], 'la rúbrica');
    cast.goBack(Math.max(1, 1 - days[0]));
    const input = sampleConvocatoria(
      {
        title,
        opensOn,
        closesOn,
        calendarId: calendar.id,
        credit: euros * 100,
        blindReview: Boolean(blind),
        alegacionDays,
      },
      lateBy,
    );
    const id = await this.convocatorias.create(cast.as('administrador'), input);
    await this.official.setUp(cast, id);
    const attach = (
      kind: ConvocatoriaFileKind,
      name: string,
      pdf = samplePdf(name),
    ): Promise<FileDto> =>
      this.convocatoriaFiles.add(cast.as('administrador'), id, kind, () =>
        this.files.save(`${name}.pdf`, [pdf]),
      );
    await attach('bases', 'Bases de la convocatoria', bases);
    const type = sampleProjectType(
      rubric.id,
      (await attach('template', 'Modelo de carta de compromiso')).id,
    );
    const typeId = await this.types.create(cast.as('administrador'), id, type);
    const networkTypeId =
      inNetwork &&
      (await this.types.create(cast.as('administrador'), id, {
        ...networkProjectType(type),
        creditShare: networkEuros ? networkEuros * 100 : null,
      }));
    if (published) await this.convocatoriaTransitions.publish(cast.as('administrador'), id);
    return { id, typeId, networkTypeId };
  }
}
