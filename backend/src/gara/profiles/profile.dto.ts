import { PROFILE_TYPES, type ProfileType } from '#model/gara/assistant-profile.entity';
import { Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';

export class AssistantProfileInputDto {
  @Text('Nombre', { max: 60 }) name!: string;

  @Text('Descripción', { max: 300, blank: true }) description!: string;

  /** Tone and emphasis. They come after the portal's own rules, and cannot widen what Gara sees. */
  @Text('Instrucciones', { max: 4000, blank: true }) instructions!: string;
}

export class AssistantProfileDto extends AssistantProfileInputDto {
  id!: number;
  @Enum('ProfileType', PROFILE_TYPES) type!: ProfileType;
  /** To send as `seen` with a change. */
  stamp!: string;
}
