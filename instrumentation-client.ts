// Next runs this file before hydration, so the write key is removed from the URL fragment before the router reads the
// URL.
import { attachWriteKeyToActions, storeWriteKeyFromUrl } from "@/components/session/write-key";

storeWriteKeyFromUrl();
attachWriteKeyToActions();
