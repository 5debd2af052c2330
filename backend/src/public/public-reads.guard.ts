import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Throttle } from '#users/throttle.service';

/** Limits how much one address reads of the public side. */
@Injectable()
export class PublicReads implements CanActivate {
  constructor(private readonly throttle: Throttle) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.throttle.count(['public-read', context.switchToHttp().getRequest<Request>().ip]);
    return true;
  }
}
