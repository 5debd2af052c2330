import { Column, ForeignKey, ManyToOne, type Relation } from 'typeorm';
import { FormVersion } from '#model/convocatorias/form-version.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import type {
  Answers,
  BudgetLine,
  Documents,
  Partner,
  ProjectContent,
  RequestedDocument,
  TeamMember,
} from './content.js';

export abstract class ContentColumns implements ProjectContent {
  @Column('integer')
  formVersionId!: number;

  @ManyToOne(() => FormVersion, { nullable: false })
  formVersion!: Relation<FormVersion>;

  @Column('text')
  title!: string;

  @Column('integer', { nullable: true })
  @ForeignKey(() => EducationalCenter)
  centerId!: number | null;

  @Column('integer', { array: true })
  familyIds!: number[];

  @Column('jsonb')
  answers!: Answers;

  @Column('jsonb', { default: [] }) team!: TeamMember[];

  @Column('jsonb', { default: [] }) partners!: Partner[];

  @Column('jsonb')
  budget!: BudgetLine[];

  @Column('jsonb', { default: {} }) documents!: Documents;

  @Column('jsonb', { default: [] }) requestedDocuments!: RequestedDocument[];
}
