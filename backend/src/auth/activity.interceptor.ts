import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import type { Observable } from 'rxjs';
import { BACKGROUND_POLL } from '#platform/access/access.decorators';
import { SignInsService } from './sign-ins.service.js';

/** Keeps a session alive while its user works. A tab left open on its own does not. */
@Injectable()
export class ActivityInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly signIns: SignInsService,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const { user } = context.switchToHttp().getRequest<Request>();
    const isPoll = this.reflector.get<boolean | undefined>(BACKGROUND_POLL, context.getHandler());
    if (user && (user.token || !isPoll)) await this.signIns.touch(user);
    return next.handle();
  }
}
