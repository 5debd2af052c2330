import { ApiError } from './api-error.js';

export class BulkRefusalDto {
  id!: number;
  /** Why not, in Spanish. */
  message!: string;
}

export class BulkResultDto {
  /** The ids on which it was done. */
  done!: number[];
  refused!: BulkRefusalDto[];
}

/** Each row succeeds or is refused on its own, so that one refusal does not hold up the others. */
export async function inBulk(
  ids: readonly number[],
  command: (id: number) => Promise<unknown>,
): Promise<BulkResultDto> {
  const result: BulkResultDto = { done: [], refused: [] };
  for (const id of new Set(ids)) {
    try {
      await command(id);
      result.done.push(id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      result.refused.push({ id, message: error.message });
    }
  }
  return result;
}
