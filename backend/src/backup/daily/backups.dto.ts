export class BackupCopyDto {
  name!: string;
  madeAt!: Date;
  bytes!: number;
  /** False if some stored file was already missing or altered. */
  isWhole!: boolean;
}

export class BackupsDto {
  /** `BACKUP_DIR`. While it is null, no daily copy is made. */
  folder!: string | null;
  /** Whether new copies are encrypted. */
  isEncrypted!: boolean;
  isRunning!: boolean;
  lastGoodAt!: Date | null;
  /** In Spanish: set when the last attempt failed, or there is no recent copy. */
  problem!: string | null;
  /** Newest first. */
  copies!: BackupCopyDto[];
}
