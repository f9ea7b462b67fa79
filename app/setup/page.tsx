import { InitialSetup } from "@/components/setup/initial-setup";
import { SETUP_MESSAGES } from "@/components/setup/messages";
import { Page } from "@/components/ui/page";
import { getPageContext } from "@/lib/server/pages/context";
import { loadSetupProblems } from "@/lib/server/pages/setup";
import { stageFirstSetup } from "../actions/setup";

export default async function SetupPage() {
  const [view, problems] = await Promise.all([getPageContext(), loadSetupProblems()]);
  return (
    <div className="mx-auto max-w-2xl">
      <Page title={view.t(SETUP_MESSAGES.title)} lead={view.t(SETUP_MESSAGES.lead)}>
        <InitialSetup view={view} problems={problems} onFinish={stageFirstSetup} />
      </Page>
    </div>
  );
}
