import { Check, Column, Entity, ForeignKey, Index, ManyToOne, type Relation } from 'typeorm';
import { User } from '#model/users/user.entity';
import { IdColumn, InstantColumn } from '#platform/database/columns';
import { ProjectCard } from './card.entity.js';
import { PartnerSearch } from './partner-search.entity.js';

/** A first message to a card's owner or to whoever seeks partners. Its reader learns the sender's address, and not the other way round. */
@Entity('introduction')
@Check('introduction_subject_check', 'num_nulls(project_id, search_id) = 1')
export class Introduction {
  @IdColumn() id!: number;

  @Index() @Column('integer') senderId!: number;

  @ManyToOne(() => User, { nullable: false }) sender!: Relation<User>;

  /** Whoever owned the card or the search then. A later owner does not read it. */
  @Column('integer') @ForeignKey(() => User) readerId!: number;

  @Index() @Column('integer', { nullable: true }) @ForeignKey(() => ProjectCard) projectId!:
    number | null;

  @Index()
  @Column('integer', { nullable: true })
  @ForeignKey(() => PartnerSearch, { onDelete: 'CASCADE' })
  searchId!: number | null;

  @Column('text') text!: string;

  @InstantColumn() sentAt!: Date;
}
