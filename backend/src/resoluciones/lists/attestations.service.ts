import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { extensionOf, formatWith } from '#files/file-formats';
import { FilesService, type ReceivedFile } from '#files/files.service';
import type { AuditAction } from '#model/audit/audit-actions';
import { StoredFile } from '#model/files/stored-file.entity';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { documentsOf, type ListDocument } from '#model/resoluciones/list-content';
import { ListAttestation } from '#model/resoluciones/list-attestation.entity';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import type { Actor } from '#platform/access/actor';
import { upsert } from '#platform/database/upsert';
import { found, invalidFields, notFound } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { capitalised } from '#platform/text/spanish';
import { attestationsOn, toAttestationDto } from './attestation.js';
import { ListViews } from './list-views.service.js';
import { BulletinDto } from './list.dto.js';

const SIGNED = { lista: 'signedList', acta: 'signedActa' } as const;

export interface ListAddress {
  convocatoriaId: number;
  number: number;
}

/** Adds to a published list what is done outside the portal: its signature, and its place in a bulletin. */
@Injectable()
export class Attestations {
  constructor(
    private readonly db: EntityManager,
    private readonly views: ListViews,
    private readonly files: FilesService,
    private readonly audit: AuditService,
  ) {}

  /** It takes the place of an earlier copy. The portal does not check the signature. */
  async attach(
    actor: Actor,
    address: ListAddress,
    document: ListDocument,
    receive: () => Promise<ReceivedFile>,
    seen?: Seen,
  ): Promise<void> {
    // Checked twice: before taking the bytes, and under the lock, since an upload can be long.
    const { kind } = await attestable(this.db, actor, address);
    if (!documentsOf(kind).includes(document)) throw notFound('el acta');
    const received = await receive();
    if (!['pdf', 'signature'].includes(formatWith(extensionOf(received.name))?.family ?? ''))
      throw invalidFields({
        file: 'La copia firmada debe ser un PDF o un archivo de firma, como .xsig o .csig.',
      });
    await this.change(actor, address, async (tx, list, attestation) => {
      const earlier = attestation?.[SIGNED[document]];
      if (earlier?.sha256 === received.sha256) return;
      requireAttestation(actor, attestation, seen);
      const file = await this.files.register(tx, actor, received);
      await upsert(tx, ListAttestation, { listId: list.id, [`${SIGNED[document]}Id`]: file.id });
      if (earlier) await this.files.release(tx, [earlier.id]);
      await this.record(tx, actor, 'list.sign', list, copyInWords(document, file));
    });
  }

  detach(actor: Actor, address: ListAddress, document: ListDocument, seen?: Seen): Promise<void> {
    return this.change(actor, address, async (tx, list, attestation) => {
      const file = found(attestation?.[SIGNED[document]], 'la copia firmada');
      requireAttestation(actor, attestation, seen);
      await tx.update(ListAttestation, list.id, { [`${SIGNED[document]}Id`]: null });
      await this.files.release(tx, [file.id]);
      await this.record(tx, actor, 'list.unsign', list, copyInWords(document, file));
    });
  }

  setBulletin(actor: Actor, address: ListAddress, input: BulletinDto, seen?: Seen): Promise<void> {
    return this.change(actor, address, async (tx, list, attestation) => {
      const stored = {
        bulletin: attestation?.bulletin ?? '',
        bulletinUrl: attestation?.bulletinUrl ?? '',
      };
      const { bulletin = stored.bulletin, bulletinUrl = stored.bulletinUrl } = input;
      if (bulletin === stored.bulletin && bulletinUrl === stored.bulletinUrl) return;
      requireAttestation(actor, attestation, seen);
      if (bulletinUrl && !bulletin)
        throw invalidFields({ bulletin: 'Escribe la referencia a la que lleva el enlace.' });
      await upsert(tx, ListAttestation, { listId: list.id, bulletin, bulletinUrl });
      await this.record(tx, actor, 'list.bulletin', list, bulletin || 'Sin referencia');
    });
  }

  async signedCopy(
    actor: Actor,
    { convocatoriaId, number }: ListAddress,
    document: ListDocument,
  ): Promise<StoredFile> {
    const { summary } = await this.views.stored(actor, convocatoriaId, number);
    const { id } = found(summary.attestation[SIGNED[document]], 'la copia firmada');
    return found(await this.db.findOneBy(StoredFile, { id }), 'la copia firmada');
  }

  private change(
    actor: Actor,
    address: ListAddress,
    work: (
      tx: EntityManager,
      list: PublishedList,
      attestation: ListAttestation | undefined,
    ) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      await lockConvocatoria(tx, actor, address.convocatoriaId);
      const list = await attestable(tx, actor, address);
      await work(tx, list, (await attestationsOn(tx, [list]))[0]);
    });
  }

  private record(
    tx: EntityManager,
    actor: Actor,
    action: AuditAction,
    { id, number, heading }: PublishedList,
    what: string,
  ): Promise<void> {
    return this.audit.record(tx, actor, action, {
      subjectId: id,
      note: `Lista n.º ${number} de «${heading.callTitle}». ${what}.`,
    });
  }
}

/** A signature may come at any later time, even once the call is archived. */
async function attestable(
  db: EntityManager,
  actor: Actor,
  address: ListAddress,
): Promise<PublishedList> {
  const list = found(await db.findOneBy(PublishedList, { ...address }), 'la lista');
  refuseWith(await unlessImpartial(db, actor, address.convocatoriaId, 'completar estas listas'));
  return list;
}

function requireAttestation(
  actor: Actor,
  attestation: ListAttestation | undefined,
  seen: Seen,
): void {
  requireSeen(
    seen,
    toAttestationDto(actor, attestation, true).stamp,
    'La firma o el boletín de esta lista',
  );
}

function copyInWords(document: ListDocument, { name, sha256 }: StoredFile): string {
  return `${capitalised(document)}: ${name}, con huella ${sha256}`;
}
