import { LessThan } from 'typeorm';
import type { FileVerdictDto } from '#files/verification/verification.dto';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { FileJob } from '#model/files/file-job.entity';
import { FileScan } from '#model/files/file-scan.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { disputedAddresses } from '#model/users/twins';
import { User } from '#model/users/user.entity';
import { WebhookDelivery } from '#model/webhooks/webhook.entity';
import { isStaff, may } from '#platform/access/actor';
import type { Permission } from '#platform/access/permissions';
import { mayFind } from '#platform/database/fast-reads';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { type DigestLine, type Heading, projectLine } from '#work/digest';
import type { Step } from '#work/step';
import { dayInDigest, termsOf } from '#work/term-keeper';
import type { Moment, Wording, Work } from '#work/work';
import { backupState, complaintOf } from './backups/backup-state.js';

const SCAN_DELAY_MS = 600_000;

const OF_THE_PORTAL = { subjectId: null, convocatoriaId: null };

/** Work on the portal as a whole, which makes at most one task. */
function onPortal(
  wording: Wording,
  permission: Permission,
  find: (moment: Moment) => Promise<[title: string, detail: string] | false>,
): Work {
  return {
    ...wording,
    async tasksOf(moment, actor) {
      const words = may(actor, permission) && (await find(moment));
      return words ? [{ ...OF_THE_PORTAL, title: words[0], detail: words[1] }] : [];
    },
  };
}

const setUp = (action: string, path: string): Wording => ({
  label: 'Puesta en marcha',
  action,
  path: () => path,
});

const PROVISIONAL_DATES: Heading = {
  title: 'Plazos provisionales por falta de festivos',
  place: 1,
};

/** The unanswered terms that reach into a year whose holidays have not been loaded. */
async function provisionalTerms(moment: Moment): Promise<DigestLine[]> {
  const lines: DigestLine[] = [];
  for (const keeper of moment.terms) {
    const query = keeper.running(moment.db);
    query.andWhere(`${query.alias}.deadlineIsProvisional AND ${query.alias}.deadline >= :now`, {
      now: moment.now,
    });
    if (!(await mayFind(moment.db, query))) continue;
    for await (const { project, deadline, answeredAt } of termsOf(keeper, moment.db, query))
      if (!answeredAt)
        lines.push(projectLine(PROVISIONAL_DATES, project, dayInDigest(deadline, moment, keeper)));
  }
  return lines;
}

export const ADMINISTRATION_WORK = {
  /** It stays until a verification finds the files whole. */
  restore_files: onPortal(
    { label: 'Archivos dañados', action: 'Revisar', path: () => PATHS.fileVerification },
    'files.manage',
    async ({ db }) => {
      const last = await db.findOne(FileJob, {
        where: { kind: 'verification', status: 'done' },
        order: { id: 'DESC' },
      });
      const { missing = 0, altered = 0 } = (last?.result ?? {}) as Partial<FileVerdictDto>;
      const title = counted(
        missing + altered,
        'archivo falta o se ha alterado',
        'archivos faltan o se han alterado',
      );
      return missing + altered > 0 && [title, 'Según la última verificación.'];
    },
  ),
  mend_backups: onPortal(
    { label: 'Copias de seguridad', action: 'Revisar', path: () => PATHS.backups },
    'settings.manage',
    async ({ db, config: { backups }, wallNow, zone }) =>
      backups.folder ? complaintOf(await backupState(db, backups.folder), wallNow, zone) : false,
  ),
  mend_antivirus: onPortal(
    { label: 'Antivirus', action: 'Revisar', path: () => PATHS.storage },
    'files.manage',
    async ({ db, config, wallNow }) => {
      const since = LessThan(new Date(wallNow.getTime() - SCAN_DELAY_MS));
      const files = config.clamd ? await db.countBy(FileScan, { status: 'pending', since }) : 0;
      const title = `${counted(files, 'archivo espera', 'archivos esperan')} al antivirus`;
      return files > 0 && [title, 'Hasta que se analicen, solo los abre quien los subió.'];
    },
  ),
  mend_webhooks: onPortal(
    { label: 'Webhooks', action: 'Revisar', path: () => PATHS.webhooks },
    'settings.manage',
    async ({ db }) => {
      const failed = await db.countBy(WebhookDelivery, { status: 'failed', isTest: false });
      const title = `${counted(failed, 'envío no ha llegado', 'envíos no han llegado')} a su destino`;
      return failed > 0 && [title, 'El portal ha dejado de intentarlo.'];
    },
  ),
  settle_twins: onPortal(
    { label: 'Cuentas duplicadas', action: 'Decidir', path: () => PATHS.twins },
    'users.recover',
    async ({ db }) => {
      const { length } = await disputedAddresses(db);
      const title = `${counted(length, 'correo está', 'correos están')} en más de una cuenta`;
      return length > 0 && [title, 'Elige cuál lo conserva.'];
    },
  ),
  import_centers: onPortal(
    setUp('Importar', PATHS.masterRecords),
    'convocatorias.manage',
    async ({ db }) =>
      !(await db.exists(EducationalCenter)) && [
        'Importa el directorio de centros',
        'Cada proyecto indica su centro.',
      ],
  ),
  invite_users: onPortal(
    setUp('Invitar', PATHS.users),
    'convocatorias.manage',
    async ({ db }) =>
      (await db.count(User)) < 2 && [
        'Invita a tu equipo',
        'Coordinación, evaluadores y profesorado.',
      ],
  ),
  create_call: onPortal(
    setUp('Crear', PATHS.newConvocatoria),
    'convocatorias.manage',
    async ({ db }) =>
      !(await db.exists(Convocatoria)) && [
        'Crea la primera convocatoria',
        'Con sus fechas, su crédito y una modalidad.',
      ],
  ),
  load_holidays: {
    label: 'Calendario',
    action: 'Ver los plazos',
    path: () => PATHS.subsanaciones(),
    digest: provisionalTerms,
    async tasksOf(moment, actor) {
      const { length } = isStaff(actor) ? await provisionalTerms(moment) : [];
      const detail = `Hay ${counted(length, 'plazo', 'plazos')} con fecha provisional. Un administrador puede cargar los festivos en Registros Maestros.`;
      return length > 0
        ? [{ ...OF_THE_PORTAL, title: 'Faltan los festivos de un año', detail }]
        : [];
    },
  },
} satisfies Step['work'];
