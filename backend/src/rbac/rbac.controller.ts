import { Controller, Delete, HttpCode, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Read, Requires } from '#platform/access/access.decorators';
import type { Actor } from '#platform/access/actor';
import { SearchQueryDto } from '#platform/http/common.dto';
import { IdParam } from '#platform/http/validation';
import { AccessOverview } from './access-overview.service.js';
import { AuditLog } from './audit-log.service.js';
import {
  AuditActionDto,
  AuditPageDto,
  AuditQueryDto,
  HeldTokenPageDto,
  MatrixDto,
  SessionPageDto,
} from './rbac.dto.js';
import { TokenOversight } from './token-oversight.service.js';

@ApiTags('rbac')
@Controller('rbac')
export class RbacController {
  constructor(
    private readonly overview: AccessOverview,
    private readonly log: AuditLog,
    private readonly tokens: TokenOversight,
  ) {}

  /** The permissions that the server enforces, and how many accounts hold each role. */
  @Read('access.manage', 'matrix')
  getMatrix(): Promise<MatrixDto> {
    return this.overview.matrix();
  }

  /** Lists the open sessions. */
  @Read('access.manage', 'sessions')
  listSessions(
    @CurrentActor() actor: Actor,
    @Query() filters: SearchQueryDto,
  ): Promise<SessionPageDto> {
    return this.overview.sessions(actor, filters);
  }

  /** Ends a session. */
  @Delete('sessions/:id')
  @HttpCode(204)
  @Requires('access.manage')
  endSession(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.overview.endSession(actor, id);
  }

  /** Lists everyone's API tokens that have not expired, without their secrets. */
  @Read('access.manage', 'tokens')
  listHeldTokens(@Query() filters: SearchQueryDto): Promise<HeldTokenPageDto> {
    return this.tokens.list(filters);
  }

  /** Revokes anyone's API token, and tells its owner. */
  @Delete('tokens/:id')
  @HttpCode(204)
  @Requires('access.manage')
  revokeHeldToken(@CurrentActor() actor: Actor, @IdParam() id: number): Promise<void> {
    return this.tokens.revoke(actor, id);
  }

  /** Searches the audit log, newest first. */
  @Read('access.manage', 'audit')
  searchAudit(
    @CurrentActor() actor: Actor,
    @Query() filters: AuditQueryDto,
  ): Promise<AuditPageDto> {
    return this.log.search(actor, filters);
  }

  /** Lists the kinds of audit entry. */
  @Read('access.manage', 'audit/actions')
  listAuditActions(): AuditActionDto[] {
    return this.log.actions();
  }
}
