import type { SignIn } from '#model/users/sign-in.entity';
import type { Actor } from '#platform/access/actor';
import type { OwnSessionDto } from './rbac.dto.js';

export function sessionView(actor: Actor, signIn: SignIn): OwnSessionDto {
  const { id, address, userAgent, startedAt, lastActiveAt } = signIn;
  return { id, address, userAgent, startedAt, lastActiveAt, current: id === actor.signInId };
}
