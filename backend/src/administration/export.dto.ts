import { MailQueryDto } from '#notifications/mail/mail.dto';
import { SearchQueryDto } from '#platform/http/common.dto';
import { ExportOf } from '#platform/tables/export-options.dto';
import { AuditQueryDto } from '#rbac/rbac.dto';
import { UserQueryDto } from '#users/user.dto';

export class SearchExportDto extends ExportOf(SearchQueryDto) {}

export class UserExportDto extends ExportOf(UserQueryDto) {}

export class AuditExportDto extends ExportOf(AuditQueryDto) {}

export class MailExportDto extends ExportOf(MailQueryDto) {}
