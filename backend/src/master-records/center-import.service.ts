import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { EducationalCenter } from '../model/master-records/educational-center.entity.js';
import type { Actor } from '../platform/access/actor.js';
import { lockExclusive } from '../platform/database/locks.js';
import { invalidFields } from '../platform/http/api-error.js';
import { readMappedTable } from '../platform/tables/column-mapping.js';
import { CENTER_COLUMNS, readCenterRows, type CenterRow } from './center-rows.js';
import type { ImportOptionsDto, ImportResultDto } from './master-records.dto.js';

const LISTED_ERRORS = 1000;
const SAMPLE_ROWS = 3;

@Injectable()
export class CenterImportService {
  constructor(
    private readonly database: DataSource,
    private readonly audit: AuditService,
  ) {}

  /** All or nothing, unless told to skip the rows with errors. Centres are matched by code. */
  async import(actor: Actor, file: Buffer, options: ImportOptionsDto): Promise<ImportResultDto> {
    const { headers, mapping, missing, rows } = readMappedTable(
      file,
      CENTER_COLUMNS,
      options.mapping,
    );
    const unmapped = missing.map(
      ({ label }) => `No se sabe qué columna tiene «${label}»: elígela.`,
    );
    // A dry run still answers, so that the user can choose among the file's headers.
    if (unmapped.length > 0 && !options.dryRun)
      throw invalidFields({ mapping: unmapped.join(' ') });
    const { centers, errors } =
      unmapped.length > 0
        ? { centers: [], errors: unmapped.map((message) => ({ row: 0, message })) }
        : readCenterRows(rows);
    const applied = !options.dryRun && (errors.length === 0 || options.skipErrors === true);

    const counts = await this.database.transaction(async (tx) => {
      await lockExclusive(tx, 'masterRecords');
      const { changes, ...counts } = compare(centers, await tx.find(EducationalCenter));
      if (applied && changes.length > 0) {
        await upsert(tx, changes);
        await this.audit.record(tx, actor, 'centers.import', { details: counts });
      }
      return counts;
    });

    return {
      applied,
      ...counts,
      errors: errors.slice(0, LISTED_ERRORS),
      errorCount: errors.length,
      headers,
      columns: CENTER_COLUMNS.map(({ field, label, required }) => ({
        field,
        label,
        required,
        headers: mapping[field] ?? [],
        samples: rows.slice(0, SAMPLE_ROWS).flatMap(({ values }) => values[field] || []),
      })),
    };
  }
}

function compare(
  centers: readonly CenterRow[],
  stored: readonly EducationalCenter[],
): { changes: CenterRow[]; created: number; updated: number; unchanged: number } {
  const byCode = new Map(stored.map((center) => [center.code, center]));
  const changes = centers
    .map((center) => ({ ...byCode.get(center.code), ...center }))
    .filter((merged) => JSON.stringify(merged) !== JSON.stringify(byCode.get(merged.code)));
  const created = changes.filter(({ code }) => !byCode.has(code)).length;
  const unchanged = centers.length - changes.length;
  return { changes, created, updated: changes.length - created, unchanged };
}

async function upsert(tx: EntityManager, centers: readonly CenterRow[]): Promise<void> {
  await tx.query(
    `INSERT INTO educational_center (code, name, municipality, island, province)
     SELECT * FROM json_to_recordset($1)
       AS row (code text, name text, municipality text, island text, province text)
     ON CONFLICT (code) DO UPDATE SET name = excluded.name, municipality = excluded.municipality,
       island = excluded.island, province = excluded.province`,
    [JSON.stringify(centers)],
  );
}
