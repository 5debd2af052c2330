import { Text } from '#platform/http/input.decorators';

export class IntroduceDto {
  @Text('Mensaje', { max: 2000 }) text!: string;
}

export class IntroductionDto {
  id!: number;
  sender!: string;
  /** The sender has agreed to give it, so that they can be answered. */
  email!: string;
  center!: string | null;
  text!: string;
  sentAt!: Date;
}
