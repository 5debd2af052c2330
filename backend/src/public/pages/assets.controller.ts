import { createRequire } from 'node:module';
import type smallLogoWorker from './small-logo.worker.js';
import { Controller, Get, Res, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { EntityManager } from 'typeorm';
import { FilesService } from '#files/files.service';
import { StoredFile } from '#model/files/stored-file.entity';
import { Public } from '#platform/access/access.decorators';
import { found } from '#platform/http/api-error';
import { ApiFile } from '#platform/http/output.decorators';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { inWorker } from '#platform/workers/pool';
import { PublicReads } from '#public/public-reads.guard';
import { SettingsService } from '#settings/settings.service';

const FONT_FILE = createRequire(import.meta.url).resolve(
  '@fontsource-variable/public-sans/files/public-sans-latin-wght-normal.woff2',
);

const smallLogo = inWorker<typeof smallLogoWorker>({
  file: new URL('./small-logo.worker.js', import.meta.url),
  tooHeavy: 'El logotipo es demasiado grande.',
  size: (bytes) => bytes.length,
});

const KEPT_A_MONTH = 'public, max-age=2592000';

@ApiTags('public-pages')
@Controller()
@UseGuards(PublicReads)
export class AssetsController {
  private logo?: { id: number; bytes: Uint8Array | null };

  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
    private readonly files: FilesService,
  ) {}

  /** The typeface of the public pages. */
  @Get(PUBLIC_PATHS.font)
  @Public()
  @ApiFile()
  getPublicFont(@Res() response: Response): void {
    response.set('Cache-Control', KEPT_A_MONTH).sendFile(FONT_FILE, { dotfiles: 'allow' });
  }

  /** A small copy of the portal's logo, which as uploaded can weigh more than a whole page. */
  @Get(PUBLIC_PATHS.logo)
  @Public()
  @ApiFile()
  async getPublicLogo(@Res() response: Response): Promise<void> {
    const id = this.settings.current.logoFileId;
    if (this.logo?.id !== id) {
      const file = found(await this.db.findOneBy(StoredFile, { id }), 'el logotipo');
      this.logo = { id, bytes: await smallLogo(await this.files.read(file)) };
    }
    const bytes = found(this.logo.bytes, 'el logotipo');
    response.set('Cache-Control', KEPT_A_MONTH).type('image/webp').send(bytes);
  }
}
