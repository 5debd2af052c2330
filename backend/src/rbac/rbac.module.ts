import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessOverview } from './access-overview.service.js';
import { AccessGuard } from './access.guard.js';
import { AuditLog } from './audit-log.service.js';
import { RbacController } from './rbac.controller.js';
import { TokenOversight } from './token-oversight.service.js';

@Module({
  controllers: [RbacController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    AccessOverview,
    AuditLog,
    TokenOversight,
  ],
  exports: [AccessOverview, AuditLog, TokenOversight],
})
export class RbacModule {}
