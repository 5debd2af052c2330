import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { FormDefinition } from '#model/convocatorias/form';
import type { Answers } from '#model/proyectos/content';
import { Project } from '#model/proyectos/project.entity';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { User } from '#model/users/user.entity';
import { CheckOneOf, IdColumn, InstantColumn } from '#platform/database/columns';
import type { Autosaved } from '#platform/saves/versioned-save';

/** What a project's owner files after the application. */
const FILING_KINDS = ['alegacion', 'justificacion', 'entrega'] as const;
export type FilingKind = (typeof FILING_KINDS)[number];

/** Saves as one types and may be incomplete. Only the project's authors ever see it. */
@Entity('filing_draft')
@CheckOneOf('filing_draft_kind_check', 'kind', FILING_KINDS)
export class FilingDraft implements Autosaved {
  @PrimaryColumn('integer') @ForeignKey(() => Project) projectId!: number;

  @PrimaryColumn('text') kind!: FilingKind;

  /** It tells a project's deliveries apart, and is empty for the other kinds. */
  @PrimaryColumn('text', { default: '' }) deliveryKey!: string;

  @Column('jsonb') answers!: Answers;

  @Column('integer') version!: number;

  @Column('text', { nullable: true }) lastSaveDigest!: string | null;
}

/** What was sent, with the form that it was written on. Immutable: a trigger refuses any change. */
@Entity('filing')
@CheckOneOf('filing_kind_check', 'kind', FILING_KINDS)
export class Filing {
  @IdColumn() id!: number;

  @Index() @Column('integer') @ForeignKey(() => Project) projectId!: number;

  @Column('text') kind!: FilingKind;

  /** These two are a delivery's, and are empty for the other kinds. */
  @Column('text', { default: '' }) deliveryKey!: string;

  @Column('text', { default: '' }) title!: string;

  /** The subsanación that it answers. */
  @Column('integer', { nullable: true }) @ForeignKey(() => Subsanacion) subsanacionId!:
    number | null;

  @Column('jsonb') form!: FormDefinition;

  @Column('jsonb') answers!: Answers;

  @Column('integer', { array: true }) fileIds!: number[];

  /** SHA-256 of the answers and of its files' own digests. */
  @Column('text') digest!: string;

  @Column('text', { unique: true }) verificationCode!: string;

  @Column('integer') @ForeignKey(() => User) sentById!: number;

  @InstantColumn() sentAt!: Date;

  /** It came after its term had ended. */
  @Column('boolean') late!: boolean;
}
