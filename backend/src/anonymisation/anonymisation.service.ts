import { Injectable } from '@nestjs/common';
import { Any, EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { sealedContent } from '#evaluations/reading-rules';
import { closeFence } from '#model/convocatorias/anonymisation-fence';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { unlessAnonymisable } from '#model/convocatorias/convocatoria.lifecycle';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { StoredFile } from '#model/files/stored-file.entity';
import { cardIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import { manyInBatches } from '#platform/database/batches';
import { lockExclusive } from '#platform/database/locks';
import { Keys } from '#platform/keys/keys';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { counted } from '#platform/text/spanish';
import { flatMapInTurns } from '#platform/workers/in-turns';
import type { AnonymisationDto } from './anonymisation.dto.js';
import { ERASURES, FILES, OF_PROJECTS, PROJECTS } from './erasures.js';
import { keepMerits, meritsIn } from './kept-merits.js';
import { deleteMentions } from './mentions.js';
import { aboutConvocatoria, peopleOf, StandIns } from './stand-ins.js';
import { scrubContents } from './stored-contents.js';

const COUNTS = `SELECT
  (SELECT count(*) FROM (${PROJECTS}) ids)::integer AS projects,
  (SELECT count(DISTINCT email) FROM team_link WHERE ${OF_PROJECTS})::integer AS "teamMembers",
  (SELECT count(*) FROM project_message WHERE ${OF_PROJECTS})::integer AS messages,
  (SELECT count(*) FROM certificate WHERE ${OF_PROJECTS})::integer AS certificates,
  (SELECT count(*) FROM project_card card WHERE ${OF_PROJECTS} AND ${cardIs('publicada')})::integer AS cards,
  count(*)::integer AS files, coalesce(sum(size), 0)::float AS "fileBytes"
  FROM stored_file WHERE id IN (${FILES})`;

/** Takes the people out of a call that has ended, and leaves its figures. */
@Injectable()
export class Anonymisation {
  constructor(
    private readonly db: EntityManager,
    private readonly keys: Keys,
    private readonly audit: AuditService,
  ) {}

  async preview(actor: Actor, id: number, db = this.db): Promise<AnonymisationDto> {
    refuseWith(unlessAnonymisable(await visibleConvocatoria(db, actor, id)));
    const [counts] = await db.query<[Omit<AnonymisationDto, 'accounts' | 'stamp'>]>(
      aboutConvocatoria(COUNTS, id),
    );
    const preview = { ...counts, accounts: (await peopleOf(db, id)).length };
    return { ...preview, stamp: stampOf(preview) };
  }

  anonymise(actor: Actor, id: number, seen: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, id);
      const { stamp, projects, files } = await this.preview(actor, id, tx);
      requireSeen(seen, stamp, 'Lo que se borraría');
      await holdBackWriters(tx, id);
      const fileIds = await tx.query<{ id: number }[]>(aboutConvocatoria(FILES, id));
      const soundIds = await this.soundEvaluations(tx, id);
      const merits = await meritsIn(tx, id);

      // The triggers that refuse any change to what was submitted or published give way to this alone.
      await tx.query(`SET LOCAL red_fp.anonymising = 'on'`);
      await deleteMentions(tx, id);
      const standIns = new StandIns(tx, id);
      await standIns.open(actor.at);
      await scrubContents(tx, convocatoria, standIns);
      for (const erasure of ERASURES) await standIns.apply(erasure);
      await standIns.close(actor.at);
      await tx.delete(StoredFile, { id: Any(fileIds.map((file) => file.id)) });
      for (const evaluation of await this.sealedIn(tx, id))
        if (soundIds.has(evaluation.id))
          await tx.update(Evaluation, evaluation.id, { seal: this.sealOf(evaluation) });
      await keepMerits(tx, id, merits);

      await tx.update(Convocatoria, id, { anonymisedAt: actor.at });
      const note = `${counted(projects, 'proyecto', 'proyectos')} y ${counted(files, 'archivo', 'archivos')}.`;
      await this.audit.record(tx, actor, 'convocatoria.anonymise', { subjectId: id, note });
    });
  }

  /** Only these are sealed again, so that an earlier alteration still shows. */
  private async soundEvaluations(tx: EntityManager, convocatoriaId: number): Promise<Set<number>> {
    const sound = await flatMapInTurns(await this.sealedIn(tx, convocatoriaId), (evaluation) =>
      evaluation.seal === this.sealOf(evaluation) ? evaluation.id : [],
    );
    return new Set(sound);
  }

  private sealedIn(tx: EntityManager, convocatoriaId: number): Promise<Evaluation[]> {
    const evaluations = tx
      .createQueryBuilder(Evaluation, 'evaluation')
      .where({ seal: Not(IsNull()) });
    evaluations.innerJoin('evaluation.project', 'project');
    return manyInBatches(
      evaluations.andWhere('project.convocatoriaId = :convocatoriaId', { convocatoriaId }),
    );
  }

  private sealOf(evaluation: Evaluation): string {
    return this.keys.seal(sealedContent(evaluation));
  }
}

/** The call's lock stops its commands. These others also write what they have read of it. */
async function holdBackWriters(tx: EntityManager, convocatoriaId: number): Promise<void> {
  await closeFence(tx);
  // An export that was asked for now would read the names, and its row would not be erased.
  await lockExclusive(tx, 'fileJobs');
  // The antivirus's verdict comes with notices that name the file.
  await tx.query(
    aboutConvocatoria(`SELECT FROM file_scan WHERE id IN (${FILES}) FOR UPDATE`, convocatoriaId),
  );
}
