import { type Role, ROLES } from '#platform/access/roles';
import { Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class ManualSectionDto {
  /** Its anchor within the guide. Empty, like its title, for the guide's opening. */
  id!: string;
  title!: string;
  /** Everyday words for its subject, which a search also matches. */
  keywords!: string;
  /** Markdown. A link to another guide is `name.md#anchor`. */
  text!: string;
}

export class GuideDto {
  id!: string;
  title!: string;
  /** Whom it is written for. Anyone may read it. */
  @Enum('Role', ROLES, true) roles!: Role[];
  sections!: ManualSectionDto[];
}

export class ManualQueryDto {
  @Text('Búsqueda', { max: 200, optional: true, blank: true }) q?: string;
}

export class ManualHitDto {
  guideId!: string;
  guideTitle!: string;
  sectionId!: string;
  sectionTitle!: string;
  /** Plain text: the passage that has most of the words. */
  excerpt!: string;
}
