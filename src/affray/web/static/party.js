// The party's page: the editor, and the way on from it.

import { begin, save } from "./editor.js";
import { $, leave, showingTrouble, singly } from "./wire.js";

$("onward").onclick = singly(showingTrouble(async () => leave(`/prepare?${new URLSearchParams({ party: await save() })}`)));
begin();
