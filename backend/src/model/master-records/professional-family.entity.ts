import { Column, Entity } from 'typeorm';
import { IdColumn, NameColumn } from '#platform/database/columns';

@Entity('professional_family')
export class ProfessionalFamily {
  @IdColumn()
  id!: number;

  @Column('text', { unique: true })
  code!: string;

  @NameColumn()
  name!: string;

  @Column('boolean', { default: true })
  isActive!: boolean;
}
