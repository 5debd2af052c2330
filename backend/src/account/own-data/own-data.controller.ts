import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { CurrentActor, OwnAccount } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { ApiFile } from '#platform/http/output.decorators';
import { OwnData } from './own-data.service.js';

@ApiTags('account')
@Controller('user/data')
export class OwnDataController {
  constructor(private readonly data: OwnData) {}

  /** All that is the caller's, as a ZIP. Its LEEME.txt names any file that could not be read. */
  @Get()
  @OwnAccount()
  @ApiFile()
  downloadOwnData(@CurrentActor() actor: Actor, @Res() response: Response): Promise<void> {
    return this.data.send(actor, response);
  }
}
