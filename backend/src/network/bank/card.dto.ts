import { FileDto } from '#files/file.dto';
import { CARD_STATUSES, type CardStatus } from '#model/network/card.lifecycle';
import { IntroductionDto } from '#network/introductions/introduction.dto';
import { ActionDto, SearchQueryDto } from '#platform/http/common.dto';
import { Flag, OneOf, RichText, Text, WebAddress } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';
import { ExportOf } from '#platform/tables/export-options.dto';
import { LICENCE_KEYS, type LicenceKey } from '#platform/text/licences';
import { ProjectRefDto } from '#proyectos/project.dto';

export class CardTextDto {
  /** This and the results are rich text. */
  @RichText('Resumen', { max: LIMITS.cardSummaryCharacters }) summary!: string;

  @RichText('Resultados', { max: LIMITS.cardResultsCharacters }) results!: string;

  /** A site, a video or a repository. */
  @WebAddress('Enlace') link?: string;

  @OneOf('Licencia', LICENCE_KEYS, { enumName: 'LicenceKey' }) licence!: LicenceKey;
}

export class ConsentDto {
  /** The owner agrees to its publication under its licence. It must be true. */
  @Flag('Consentimiento') consents!: boolean;
}

export class CardFileInputDto {
  @Text('Descripción', { max: 200 }) description!: string;
}

export class CardFileDto extends FileDto {
  description!: string;
}

export class CardActionsDto {
  edit?: ActionDto;
  send?: ActionDto;
  approve?: ActionDto;
  sendBack?: ActionDto;
  withdraw?: ActionDto;
}

export class CardDto extends CardTextDto {
  @Enum('CardStatus', CARD_STATUSES) status!: CardStatus;
  /** Anybody can read it now. An approved card is hidden while its project is out of the bank. */
  isPublic!: boolean;
  /** Why staff sent it back or took it down. */
  remark!: string;
  /** The first is its cover. */
  pictures!: CardFileDto[];
  materials!: CardFileDto[];
  /** What other teachers have written to the caller as its owner. */
  introductions!: IntroductionDto[];
  /** To send as `seen` when changing, sending or approving it. */
  stamp!: string;
  actions!: CardActionsDto;
}

export class CardRowDto {
  project!: ProjectRefDto;
  center!: string;
  /** It is absent until its authors start one. */
  @Enum('CardStatus', CARD_STATUSES) status?: CardStatus;
  consentedAt!: Date | null;
  publishedAt!: Date | null;
}

export class CardPageDto {
  items!: CardRowDto[];
  total!: number;
}

export class CardsExportDto extends ExportOf(SearchQueryDto) {}
