import { ActionDto } from '#platform/http/common.dto';
import { Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';
import { TEMPLATE_KEYS, type TemplateKey } from './templates/catalog.js';

const OPTIONAL = { optional: true, blank: true };

/** What is left out keeps its value. An empty text goes back to its default. */
export class StationeryInputDto {
  /** Who resolves the call. By default, the portal's title. */
  @Text('Órgano', { max: 200, ...OPTIONAL }) authority?: string;
  @Text('Quién firma', { max: 200, ...OPTIONAL }) signatory?: string;
  @Text('Cargo', { max: 200, ...OPTIONAL }) signatoryPosition?: string;
  @Text('Lugar', { max: 100, ...OPTIONAL }) place?: string;
  /** The appeals that every decision and its notice state. */
  @Text('Recursos', { max: 4000, ...OPTIONAL }) appeals?: string;
}

export class LogoDto {
  digest!: string;
  name!: string;
}

export class TemplateVariableDto {
  name!: string;
  meaning!: string;
  required!: boolean;
}

export class TemplateDto {
  @Enum('TemplateKey', TEMPLATE_KEYS) key!: TemplateKey;
  title!: string;
  purpose!: string;
  text!: string;
  shipped!: string;
  variables!: TemplateVariableDto[];
  /** Send it as `seen` to change this template. */
  stamp!: string;
}

export class StationeryDto {
  authority!: string;
  signatory!: string;
  signatoryPosition!: string;
  place!: string;
  /** The shipped wording, until it is changed. */
  appeals!: string;
  hasShippedAppeals!: boolean;
  logos!: LogoDto[];
  templates!: TemplateDto[];
  edit!: ActionDto;
  /** The stamp of the five texts. Send it as `seen` to change them. */
  stamp!: string;
}

export class TemplateInputDto {
  @Text('Texto', { max: LIMITS.templateCharacters }) text!: string;
}

export class PreviewLineDto {
  isHeading!: boolean;
  text!: string;
}

export class TemplatePreviewDto {
  /** In Spanish: where its data comes from. */
  basis!: string;
  lines!: PreviewLineDto[];
}
