import { redirect } from "next/navigation";
import { resolve } from "pathe";
import { FileEditor } from "@/components/editor/file-editor";
import { ConfigTabs } from "@/components/shell/config-tabs";
import { FindingNotices } from "@/components/shell/finding-notices";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { tryParsePath } from "@/lib/formats/json-path";
import { createPositionMapper } from "@/lib/formats/position";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getSourceLocation } from "@/lib/resolve/config/source-location";
import { getPageContext } from "@/lib/server/pages/context";
import { loadFileAccess } from "@/lib/server/pages/files";
import { getFileLayerInfo } from "@/lib/view-models/file-info";
import { getFileHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { parseNonNegativeInteger, resolvePageQuery, type PageQuery, type SearchParams } from "@/lib/view-models/query";

const MAX_FINDINGS = 20;

const MESSAGES = {
  files: { en: "Config files", zh: "配置文件" },
  form: { en: "Open as a form", zh: "用表单编辑" },
  missing: {
    en: "This file does not exist yet. Type, and saving will create it.",
    zh: "这个文件还不存在。输入内容并保存即可创建。",
  },
};

/** Resolves the query to a file and line. With `setting`, redirects to the file and line that define that setting. */
function resolveFileTarget(
  { installation }: PageContext,
  { path, line, setting }: PageQuery,
): { file: string; line?: number } {
  if (setting !== undefined) {
    const { file, span } = getSourceLocation(installation, tryParsePath(setting));
    // The redirect fixes the line once; otherwise each re-render during typing would move the cursor to the setting.
    redirect(
      getFileHref(installation, file, createPositionMapper(installation.disk.read(file)?.text ?? "")(span.start).line),
    );
  }
  const file = path === undefined ? installation.configFile : resolve(installation.stateDir, path);
  return { file, line: parseNonNegativeInteger(line) };
}

export default async function FilePage({ searchParams }: { searchParams: SearchParams }) {
  const view = await getPageContext();
  const { installation, t } = view;
  const { file, line } = resolveFileTarget(view, await resolvePageQuery(searchParams));
  const name = getStateRelativePath(installation, file);
  const { isWritable, denial } = await loadFileAccess(file);
  if (denial)
    return (
      <Page title={name} lead={t(denial)}>
        {null}
      </Page>
    );

  const { layer, guide, formHref } = getFileLayerInfo(installation, file);
  const configFiles = getConfig(installation).files;
  const tabs = configFiles.map((other) => ({
    href: getFileHref(installation, other),
    label: getStateRelativePath(installation, other),
    current: other === file,
  }));
  return (
    <Page
      title={name}
      layer={layer}
      lead={guide && `${t(guide.expectedContent)} ${t(guide.advice)}`}
      navigation={layer === 1 && <ConfigTabs current="/files" t={t} />}
      actions={formHref && <LinkButton href={formHref}>{t(MESSAGES.form)}</LinkButton>}
    >
      {configFiles.length > 1 && configFiles.includes(file) && <Tabs label={t(MESSAGES.files)} tabs={tabs} />}
      {!installation.disk.stat(file) && <Notice>{t(MESSAGES.missing)}</Notice>}
      <FileEditor view={view} file={file} line={line} readOnly={!isWritable} />
      <FindingNotices
        findings={view
          .getFindings()
          .filter((finding) => finding.file === file)
          .slice(0, MAX_FINDINGS)}
        t={t}
      />
    </Page>
  );
}
