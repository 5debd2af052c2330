import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { FilesService, type ReceivedFile } from '#files/files.service';
import { StoredFile } from '#model/files/stored-file.entity';
import { readSettings, type Settings } from '#model/settings/settings';
import type { Actor } from '#platform/access/actor';
import { byPrecedence } from '#platform/access/roles';
import { lockExclusive } from '#platform/database/locks';
import { DomainEvents } from '#platform/events/domain-events';
import { found, invalidFields } from '#platform/http/api-error';
import { inMegabytes, LIMITS } from '#platform/limits';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { maintenanceView, settingsView } from './settings-views.js';
import type { MaintenanceDto, SettingsChangesDto } from './settings.dto.js';
import { SettingsService } from './settings.service.js';
import { writeSettings } from './write-settings.js';
import { ZoneChanged } from './zone-changed.event.js';

/** The administrador's changes to the settings. */
@Injectable()
export class Administration {
  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
    private readonly files: FilesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  update(actor: Actor, given: SettingsChangesDto, seen?: Seen): Promise<void> {
    const { zone, totpRoles, registrationDomains } = given;
    const changes = {
      ...given,
      totpRoles: totpRoles && byPrecedence(totpRoles),
      registrationDomains: registrationDomains && [...new Set(registrationDomains)],
    };
    return this.change(async (tx, stored) => {
      requireSeen(seen, settingsView(stored).stamp, 'La configuración');
      if (zone && zone !== stored.zone)
        await this.events.emit(tx, new ZoneChanged(stored.zone, zone, actor.at));
      await this.audit.record(tx, actor, 'settings.update', { details: changes });
      return changes;
    });
  }

  setMaintenance(
    actor: Actor,
    { enabled, message = '' }: MaintenanceDto,
    seen?: Seen,
  ): Promise<void> {
    return this.change(async (tx, stored) => {
      requireSeen(seen, maintenanceView(stored).stamp, 'El mantenimiento');
      await this.audit.record(tx, actor, enabled ? 'maintenance.start' : 'maintenance.end', {
        note: (enabled && message) || null,
      });
      return { maintenance: { enabled, message } };
    });
  }

  /** With no file, the portal goes back to its own logo. */
  setLogo(actor: Actor, file?: ReceivedFile, seen?: Seen): Promise<void> {
    if (
      file &&
      (!/^image\/(png|jpeg|webp)$/.test(file.mediaType) || file.size > LIMITS.logoBytes)
    ) {
      throw invalidFields({
        file: `El logotipo debe ser una imagen PNG, JPEG o WebP de hasta ${inMegabytes(LIMITS.logoBytes)}.`,
      });
    }
    return this.change(async (tx, { logoFileId }) => {
      requireSeen(seen, String(logoFileId), 'El logotipo');
      await this.files.release(tx, [logoFileId]);
      await this.audit.record(tx, actor, 'settings.logo');
      return { logoFileId: file ? (await this.files.register(tx, actor, file)).id : 0 };
    });
  }

  async logo(): Promise<StoredFile> {
    return found(
      await this.db.findOneBy(StoredFile, { id: this.settings.current.logoFileId }),
      'el logotipo',
    );
  }

  private async change(
    work: (tx: EntityManager, stored: Settings) => Promise<Partial<Settings>>,
  ): Promise<void> {
    await this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'settings');
      await writeSettings(tx, await work(tx, await readSettings(tx)));
    });
    await this.settings.reload();
  }
}
