import type { EntityManager } from 'typeorm';
import type { FileVerdictDto } from '#files/verification/verification.dto';
import { FileJob } from '#model/files/file-job.entity';
import { counted } from '#platform/text/spanish';
import type { Task } from './task.dto.js';

/** It stays until a verification finds them whole. */
export async function damagedFileTasks(db: EntityManager): Promise<Task[]> {
  const last = await db.findOne(FileJob, {
    where: { kind: 'verification', status: 'done' },
    order: { id: 'DESC' },
  });
  const { missing = 0, altered = 0 } = (last?.result ?? {}) as Partial<FileVerdictDto>;
  if (missing + altered === 0) return [];
  const title = counted(
    missing + altered,
    'archivo falta o se ha alterado',
    'archivos faltan o se han alterado',
  );
  return [
    {
      kind: 'restore_files',
      subjectId: null,
      title,
      detail: 'Según la última verificación.',
      deadline: null,
    },
  ];
}
