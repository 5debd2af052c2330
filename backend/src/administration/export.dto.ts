import { IntersectionType, OmitType } from '@nestjs/swagger';
import { MailQueryDto } from '#notifications/mail/mail.dto';
import { SearchQueryDto } from '#platform/http/common.dto';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { AuditQueryDto } from '#rbac/rbac.dto';
import { PAGING } from '#reports/exports/every-page';
import { UserQueryDto } from '#users/user.dto';

export class SearchExportDto extends IntersectionType(
  OmitType(SearchQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class UserExportDto extends IntersectionType(
  OmitType(UserQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class AuditExportDto extends IntersectionType(
  OmitType(AuditQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class MailExportDto extends IntersectionType(
  OmitType(MailQueryDto, PAGING),
  ExportOptionsDto,
) {}
