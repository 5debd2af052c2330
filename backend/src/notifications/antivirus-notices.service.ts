import { Injectable, type OnModuleInit } from '@nestjs/common';
import { FileWithheld } from '#files/antivirus/file-withheld.event';
import { staffIds } from '#model/users/user.scope';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { NoticesService } from './notices.service.js';

const IF_SENT =
  'Si ya lo has presentado, la presentación sigue valiendo: escribe a la coordinación para que te lo pida de nuevo.';

/** Tells a file's uploader and the staff that the antivirus has withheld it. */
@Injectable()
export class AntivirusNotices implements OnModuleInit {
  constructor(
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(FileWithheld, async (tx, { file, verdict, projectId }) => {
      const isInfected = verdict.status === 'infected';
      const cause = isInfected
        ? `Contiene un programa dañino (${verdict.detail}), y nadie puede abrirlo.`
        : `No se ha podido analizar, y solo puede abrirlo quien lo subió. ${verdict.detail}`;
      const advice = isInfected
        ? 'Pasa un antivirus a tu equipo, y sustitúyelo por una copia limpia.'
        : 'Sustitúyelo por una versión más ligera.';
      const now = this.clock.now();
      await this.notices.notify(tx, now, [file.uploadedById], {
        title: `El antivirus ha retenido tu archivo «${file.name}»`,
        body: `${cause}\n\n${advice}${projectId ? ` ${IF_SENT}` : ''}`,
        path: projectId ? PATHS.project(projectId) : PATHS.dashboard,
      });
      // Its name is left out, since it may belong to a draft.
      const others = (await staffIds(tx)).filter((id) => id !== file.uploadedById);
      await this.notices.notify(tx, now, others, {
        title: 'El antivirus ha retenido un archivo',
        body: `${cause}\n\nQuien lo subió ya lo sabe. Si es de una solicitud presentada, pídelo de nuevo con una subsanación.`,
        path: PATHS.storage,
        role: 'coordinador',
      });
    });
  }
}
