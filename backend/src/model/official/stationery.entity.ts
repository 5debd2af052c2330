import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';

export interface LogoRef {
  digest: string;
  /** The name of the file that it came from. */
  name: string;
}

/** Who issues a call's documents. A published document stores a copy, with no part left to a default. */
export interface Stationery {
  authority: string;
  signatory: string;
  signatoryPosition: string;
  place: string;
  appeals: string;
  logos: LogoRef[];
}

/** What staff have set for a call's documents. A call with no row, and an empty text, take the shipped default. */
@Entity('call_stationery')
export class ConvocatoriaStationery implements Stationery {
  @PrimaryColumn('integer')
  @ForeignKey(() => Convocatoria, { onDelete: 'CASCADE' })
  convocatoriaId!: number;

  @Column('text', { default: '' }) authority!: string;
  @Column('text', { default: '' }) signatory!: string;
  @Column('text', { default: '' }) signatoryPosition!: string;
  @Column('text', { default: '' }) place!: string;
  @Column('text', { default: '' }) appeals!: string;
  @Column('jsonb', { default: [] }) logos!: LogoRef[];

  /** The templates that staff have rewritten, by key. */
  @Column('jsonb', { default: {} }) templates!: Record<string, string>;
}

/** A logo stays after its call drops it, since published documents name it. */
@Entity('logo')
export class Logo {
  /** SHA-256 of `png`. */
  @PrimaryColumn('text') digest!: string;

  /** A PNG, in base64. */
  @Column('text') png!: string;

  /** In pixels. */
  @Column('integer') width!: number;
  @Column('integer') height!: number;
}
