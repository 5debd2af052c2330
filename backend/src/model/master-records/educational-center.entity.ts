import { Column, Entity } from 'typeorm';
import { CheckOneOf, IdColumn, NameColumn } from '#platform/database/columns';
import { type Ownership, OWNERSHIPS } from '#platform/text/ownership';
import { folded } from '#platform/text/spanish';

@Entity('educational_center')
@CheckOneOf('educational_center_ownership_check', 'ownership', OWNERSHIPS)
export class EducationalCenter {
  @IdColumn()
  id!: number;

  /** The official code. Names repeat, and a code may start with 0. */
  @Column('text', { unique: true })
  code!: string;

  @NameColumn()
  name!: string;

  @NameColumn({ nullable: true })
  municipality!: string | null;

  @NameColumn({ nullable: true })
  island!: string | null;

  @NameColumn({ nullable: true })
  province!: string | null;

  /** Its official address: the only one to which a link to endorse in its name is mailed. */
  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  ownership!: Ownership | null;

  @Column('boolean', { default: true })
  isActive!: boolean;
}

/** A centre's island or, if it has none, its province. It is empty when it has neither. */
export function territoryOf(
  center: Pick<EducationalCenter, 'island' | 'province'> | null | undefined,
): string {
  return center?.island ?? center?.province ?? '';
}

/** Directories write «GRAN CANARIA» where a call's bases say «Gran Canaria». */
export function liesIn({ island, province }: EducationalCenter, territory: string): boolean {
  return [island, province].some((place) => place && folded(place) === folded(territory));
}

/** The different territories of these centres. */
export function territoriesOf(centers: readonly EducationalCenter[]): string[] {
  const names = centers.map(territoryOf).filter(Boolean);
  return [...new Map(names.map((name) => [folded(name), name])).values()];
}
