import { ROLES, type Role } from '#platform/access/roles';
import { Integer } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class DemoAccountDto {
  username!: string;
  password!: string;
  name!: string;
  @Enum('Role', ROLES, true)
  roles!: Role[];
}

export class AdvanceClockDto {
  @Integer('Días', { max: 365 })
  days!: number;
}
