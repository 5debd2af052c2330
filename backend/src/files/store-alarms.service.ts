import { Injectable, Logger } from '@nestjs/common';
import { EntityManager, IsNull, MoreThan } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { AuditAction } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { Clock, daysAfter } from '#platform/clock/clock';
import { lockExclusive } from '#platform/database/locks';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { StoreTrouble } from './store-trouble.event.js';

/** A trouble that lasts is told again after this long, however often it is met. */
const QUIET_DAYS = 7;

export const FOREIGN_STORE =
  'El almacén de archivos es de otro portal, así que este no borrará nada en él. Si aquel sigue en marcha, borrará lo que se suba aquí. Si este lo sustituye, ejecuta «red-fp take-store».';

@Injectable()
export class StoreAlarms {
  private readonly logger = new Logger(StoreAlarms.name);

  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  /** It gives the key and not the name, which may be a draft's and so not the staff's to know. */
  faultyFile(storageKey: string, fault: 'missing' | 'altered'): Promise<void> {
    const what = fault === 'missing' ? 'no está en el almacén' : 'ya no es el que se guardó';
    const body = `El archivo ${storageKey} ${what}, y no se ha entregado a quien lo pedía. Verifica los archivos para saber de qué es, y reponlo desde una copia de seguridad.`;
    const title = fault === 'missing' ? 'Falta un archivo' : 'Un archivo está dañado';
    return this.raise(
      'files.fault',
      storageKey,
      new StoreTrouble(title, body, PATHS.fileVerification),
    );
  }

  foreignStore(): Promise<void> {
    const title = 'El almacén de archivos es de otro portal';
    return this.raise(
      'files.foreign-store',
      null,
      new StoreTrouble(title, FOREIGN_STORE, PATHS.storage),
    );
  }

  private raise(action: AuditAction, note: string | null, trouble: StoreTrouble): Promise<void> {
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'storeAlarms');
      const at = MoreThan(daysAfter(this.clock.now(), -QUIET_DAYS));
      if (await tx.existsBy(AuditEntry, { action, note: note ?? IsNull(), at })) return;
      this.logger.warn(trouble.body);
      await this.audit.record(tx, null, action, { note });
      await this.events.emit(tx, trouble);
    });
  }
}
