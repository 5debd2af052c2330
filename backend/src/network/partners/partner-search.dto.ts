import { IntroductionDto } from '#network/introductions/introduction.dto';
import { ActionDto, SearchQueryDto } from '#platform/http/common.dto';
import { Flag, Id, QueryId, Text } from '#platform/http/input.decorators';

export class PostPartnerSearchDto {
  @Text('Título', { max: 150 }) title!: string;

  @Text('Descripción', { max: 2000 }) text!: string;

  /** With one, the search ends when that call closes. With none, after 90 days. */
  @Id('Convocatoria', { optional: true, nullable: true }) convocatoriaId?: number | null;

  /** The family that it looks for. */
  @Id('Familia profesional', { optional: true, nullable: true }) familyId?: number | null;
}

export class PartnerSearchQueryDto extends SearchQueryDto {
  @QueryId('Familia profesional') familyId?: number;

  /** The caller's own, ended ones too, instead of everybody's open ones. */
  @Flag('Propias', { optional: true }) own?: boolean;
}

export class PartnerSearchDto {
  id!: number;
  title!: string;
  text!: string;
  author!: string;
  center!: string | null;
  territory!: string;
  convocatoria!: string | null;
  family!: string | null;
  postedAt!: Date;
  endsAt!: Date;
  isOpen!: boolean;
  isOwn!: boolean;
  /** Its author gets every answer, and anybody else their own. */
  answers!: IntroductionDto[];
  close?: ActionDto;
}

export class PartnerSearchPageDto {
  items!: PartnerSearchDto[];
  total!: number;
}
