import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  BackgroundPoll,
  Command,
  CurrentActor,
  Read,
  Requires,
} from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { IdParam } from '#platform/http/validation';
import type { AntivirusDto } from './antivirus/antivirus.dto.js';
import { Antivirus } from './antivirus/antivirus.service.js';
import type { ProbeDto, StorageDto } from './probe/probe.dto.js';
import { StorageProbe } from './probe/storage-probe.service.js';
import { FileVerification } from './verification/file-verification.service.js';
import type { FileVerificationDto } from './verification/verification.dto.js';

@ApiTags('files')
@Controller()
export class FileToolsController {
  constructor(
    private readonly verification: FileVerification,
    private readonly probe: StorageProbe,
    private readonly antivirus: Antivirus,
  ) {}

  /** The last checks of the stored files, newest first. */
  @Read('files.manage', 'files/verifications')
  @BackgroundPoll()
  listFileVerifications(): Promise<FileVerificationDto[]> {
    return this.verification.latest();
  }

  /** Starts hashing every stored file again, unless that is under way. */
  @Post('files/verifications')
  @HttpCode(202)
  @Requires('files.manage')
  startFileVerification(@CurrentActor() actor: Actor): Promise<FileVerificationDto> {
    return this.verification.start(actor);
  }

  /** Where files are kept, and the room that they take. */
  @Read('storage.test', 'storage')
  getStorage(@CurrentActor() actor: Actor): Promise<StorageDto> {
    return this.probe.state(actor);
  }

  /** Writes, reads, compares and deletes a probe. A step that fails is part of the reply. */
  @Command('storage.test', 'storage/test')
  testStorage(): Promise<ProbeDto> {
    return this.probe.run();
  }

  /** Whether the antivirus answers, and the files that it has yet to scan or has withheld. */
  @Read('storage.test', 'storage/antivirus')
  @BackgroundPoll()
  getAntivirus(): Promise<AntivirusDto> {
    return this.antivirus.state();
  }

  /** Puts a withheld file back in the antivirus's queue. */
  @Command('files.manage', 'storage/antivirus/:id/rescan')
  rescanFile(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<AntivirusDto> {
    return this.antivirus.scanAgain(actor, id);
  }
}
