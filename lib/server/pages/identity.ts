import { readAvatarImage } from "../installation/avatar";
import { getPageContext } from "./context";

export async function loadAvatarImage(agentId: string): Promise<string | undefined> {
  return readAvatarImage((await getPageContext()).installation, agentId);
}
