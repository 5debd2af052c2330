/** Hours in each week. */
export class HoursDto {
  teachingHours!: number;
  otherHours!: number;
}

export class HoursSourceDto extends HoursDto {
  registryNumber!: number;
  title!: string;
  role!: string;
  /** Its award has not been accepted yet. */
  pending!: boolean;
}

export class PersonHoursDto extends HoursDto {
  name!: string;
  /** Masked. */
  taxId!: string;
  projects!: HoursSourceDto[];
}

export class CenterHoursDto extends HoursDto {
  code!: string;
  name!: string;
  people!: PersonHoursDto[];
}

export class CallHoursDto extends HoursDto {
  callTitle!: string;
  centers!: CenterHoursDto[];
}
