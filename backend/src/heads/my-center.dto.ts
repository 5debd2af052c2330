import { HoursDto, PersonHoursDto } from '#ejecucion/hours/hours.dto';
import { LedgerFiguresDto } from '#ejecucion/money/ledger.dto';
import {
  ENDORSEMENT_STATUSES,
  type EndorsementStatus,
} from '#model/endorsements/endorsement.lifecycle';
import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { NamedDto } from '#platform/http/common.dto';
import { Enum } from '#platform/http/output.decorators';

export class CenterEndorsementDto {
  id!: number;
  @Enum('EndorsementStatus', ENDORSEMENT_STATUSES) status!: EndorsementStatus;
  /** The caller can answer it now. */
  isAwaited!: boolean;
}

export class CenterResultDto {
  /** The title of the last published list with scores. */
  list!: string;
  /** In Spanish: what that list says of it. */
  outcome!: string;
}

/** Amounts are cents. */
export class CenterProjectDto {
  id!: number;
  title!: string;
  convocatoria!: NamedDto;
  owner!: string;
  /** The centre coordinates it. Otherwise it is a partner. */
  leads!: boolean;
  @Enum('ProjectStatus', PROJECT_STATUSES) status!: ProjectStatus;
  /** Its call has been annulled. */
  annulled!: boolean;
  /** What the centre's own expenses ask for. */
  requested!: number;
  /** The centre's part of the award, in proportion to its eligible expenses. It is null with no award. */
  awarded!: number | null;

  /** The centre's line of the ledger, in a call that records its payments. */
  money!: LedgerFiguresDto | null;
  endorsement!: CenterEndorsementDto | null;
  result!: CenterResultDto | null;
}

export class CenterHoursOfCallDto extends HoursDto {
  convocatoria!: NamedDto;
  people!: PersonHoursDto[];
}

export class MyCenterDto extends NamedDto {
  code!: string;
  /** Its official address, to which links to endorse are mailed. */
  email!: string | null;
  /** The submitted projects that it leads or joins, newest first. */
  projects!: CenterProjectDto[];
  /** The weekly hours of its people, in each resolved call. */
  hours!: CenterHoursOfCallDto[];
}
