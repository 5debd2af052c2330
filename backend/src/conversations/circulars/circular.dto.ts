import { OmitType } from '@nestjs/swagger';
import { Ids } from '#platform/http/collection.decorators';
import { Text } from '#platform/http/input.decorators';
import { LIMITS } from '#platform/limits';
import { ProjectQueryDto } from '#proyectos/list/project-query.dto';

const AUDIENCE = { min: 1, max: LIMITS.circularAudience, optional: true };

export class AudienceQueryDto extends OmitType(ProjectQueryDto, ['page', 'pageSize', 'sort']) {}

export class AudienceDto {
  projectIds!: number[];
}

export class CircularDto {
  /** It goes to their authors, and is kept in their threads. */
  @Ids('Proyectos', AUDIENCE) projectIds?: number[];

  /** Instead of projects: these accounts, for whom the only variable is {{nombre}}. */
  @Ids('Cuentas', AUDIENCE) userIds?: number[];

  @Text('Asunto', { max: 150 }) subject!: string;

  /** Like the subject, it can have {{nombre}}, {{proyecto}}, {{registro}}, {{convocatoria}}, {{modalidad}} and {{centro}}. */
  @Text('Mensaje', { max: LIMITS.messageCharacters }) text!: string;
}

export class CircularCopyDto {
  to!: string;
  subject!: string;
  text!: string;
}

export class CircularReachDto {
  /** In how many threads it is kept. */
  projects!: number;
  /** How many active accounts get a copy. */
  people!: number;
  /** The projects or accounts that are left out because they got this same message in the last day. */
  alreadySent!: number;
  /** Those that are left out because the caller has a stake in the project, no active account would read it, or it no longer exists. */
  skipped!: number;
  /** The copy of the person with the most projects among them. */
  sample!: CircularCopyDto | null;
}
