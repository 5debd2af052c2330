import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { CertificatesService } from '#ejecucion/certificates/certificates.service';
import { FilesService } from '#files/files.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { sendZip } from '#platform/zip/send-zip';
import { totpSetUpRequired } from '#rbac/access.guard';
import { SettingsService } from '#settings/settings.service';
import { Throttle } from '#users/throttle.service';
import { UsersService } from '#users/users.service';
import { AccountData } from './account-data.service.js';
import { writeConversations } from './conversation-data.js';
import { EvaluationData } from './evaluation-data.service.js';
import { PersonalArchive } from './personal-archive.js';
import { ProjectData } from './project-data.service.js';

const CONTENTS = [
  'cuenta.json: tu perfil, tus roles, tus equipos, tus sesiones y tus tokens. No lleva contraseñas ni claves.',
  'avisos.json y actividad.json: los avisos que has recibido, y lo que has hecho y cuándo.',
  'proyectos: los tuyos y aquellos en los que tienes coautoría, con sus solicitudes, justificantes, adjuntos, mensajes y resultados.',
  'evaluaciones: las que has escrito y aún puedes abrir.',
  'vistos-buenos.json: los que has dado o denegado con tu cuenta.',
  'certificados: los expedidos a tu nombre.',
  'conversaciones: con Gara, tus preguntas y tus mensajes en la red.',
  '',
  'Lo que no tiene contenido no aparece. Los archivos .json son texto: se abren con un navegador o con el Bloc de notas.',
];

/** All that the portal holds of one person, and that they may see, as a ZIP. */
@Injectable()
export class OwnData {
  constructor(
    private readonly db: EntityManager,
    private readonly account: AccountData,
    private readonly projects: ProjectData,
    private readonly evaluations: EvaluationData,
    private readonly certificates: CertificatesService,
    private readonly files: FilesService,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly throttle: Throttle,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async send(actor: Actor, response: Response): Promise<void> {
    const { userId, at } = actor;
    // The account's own routes are open before a required second factor is set up, but its work is not.
    const { totpRequired, totpEnabled } = await this.users.get(userId);
    if (totpRequired && !totpEnabled) throw totpSetUpRequired();
    await this.throttle.count(['own-data', userId]);
    await this.audit.record(this.db, actor, 'account.export');
    await sendZip(response, { name: `mis-datos-${this.clock.dayOf(at)}`, at }, async (zip) => {
      const archive = new PersonalArchive(zip, this.files, userId);
      await this.account.write(archive, actor);
      await this.projects.write(archive, actor);
      await this.evaluations.write(archive, actor);
      for (const { id } of await this.certificates.own(actor))
        await archive.pdf(`certificados/certificado-${id}.pdf`, this.certificates.pdf(actor, id));
      await writeConversations(archive, this.db, actor);
      await archive.text('LEEME.txt', this.readme(at, archive.missing));
    });
  }

  private readme(at: Date, missing: readonly string[]): string {
    return [
      `Tus datos en ${this.settings.current.title}, a ${spelledOut(at, this.clock.zone)}.`,
      '',
      ...(missing.length > 0 ? ['No se ha podido incluir:', ...missing, ''] : []),
      ...CONTENTS,
      '',
    ].join('\r\n');
  }
}
