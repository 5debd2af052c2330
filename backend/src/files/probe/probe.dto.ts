import { Enum } from '#platform/http/output.decorators';
import { STORE_KINDS, type StoreFacts } from '#platform/storage/file-store';

export class StorageDto {
  @Enum('StoreKind', STORE_KINDS) kind!: StoreFacts['kind'];
  /** The folder, or the bucket's address without its credentials. Only for an administrador. */
  location!: string | null;
  /** Null where the store does not tell. */
  freeBytes!: number | null;
  /** What users have uploaded. */
  files!: number;
  usedBytes!: number;
  /** In Spanish: set when the store is another portal's. */
  warning!: string | null;
}

export class ProbeStepDto {
  label!: string;
  /** Null for a step that an earlier failure left untried. */
  passed!: boolean | null;
  milliseconds!: number | null;
  /** In Spanish. */
  problem!: string | null;
}

export class ProbeDto {
  passed!: boolean;
  /** The size of the probe. */
  bytes!: number;
  steps!: ProbeStepDto[];
}
